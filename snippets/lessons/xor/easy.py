"""One line gets these four points right.

Output:
    predicted: [0 0 1 1]
    accuracy:  1.0
"""

from boundaries import accuracy, predict

X = [(-1, -1), (-2, -1), (1, 1), (2, 1)]
y = [0, 0, 1, 1]
w, b = [1, 1], 0

predicted = predict(X, w, b)
print("predicted:", predicted)
print("accuracy: ", accuracy(y, predicted))
