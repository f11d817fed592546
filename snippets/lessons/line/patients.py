"""Try three values of b on six patients.

Output:
    b=-1  [1 1 1 1 1 1]  accuracy=0.50
    b=-3  [0 0 0 1 1 1]  accuracy=1.00
    b=-4  [0 0 0 0 1 0]  accuracy=0.67
"""

from boundaries import accuracy, predict

healthy = [[0.5, 1.5], [1.0, 1.0], [1.5, 0.5]]
ill = [[3.0, 0.5], [2.0, 2.0], [1.0, 2.5]]
X = healthy + ill
y = [0, 0, 0, 1, 1, 1]

for b in [-1, -3, -4]:
    predicted = predict(X, w=[1, 1], b=b)
    share = accuracy(y, predicted)
    print(f"b={b}  {predicted}", end="  ")
    print(f"accuracy={share:.2f}")
