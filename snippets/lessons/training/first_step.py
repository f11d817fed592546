"""One step of gradient descent.

Output:
    2.0 0.5
"""

from boundaries import gradient_descent

X, y = [[0], [2], [2], [4]], [0, 1, 1, 1]
rate, steps = 2, 1

path = gradient_descent(X, y, rate, steps)
w, b = path[-1]
print(w[0], b)
