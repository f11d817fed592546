"""Square both features, then use a straight line.

Output:
    (  0,  0)  z= 1.00
    (  0, -1)  z= 0.00
    (1.5,  0)  z=-1.25
    accuracy: 1.0
"""

from boundaries import accuracy, predict, score
from boundaries.data import ring

X, y = ring()
squares = X**2
w, b = [-1, -1], 1

for x1, x2 in [(0, 0), (0, -1), (1.5, 0)]:
    z = score([x1**2, x2**2], w, b)
    print(f"({x1:3}, {x2:2})  z={z:5.2f}")

share = accuracy(y, predict(squares, w, b))
print("accuracy:", share)
