"""Try three lines on XOR.

Output:
    true: [0 0 1 1]
    line: [0 1 0 1]  accuracy=0.50
    line: [0 1 1 1]  accuracy=0.75
    line: [1 0 1 1]  accuracy=0.75
"""

from boundaries import accuracy, predict
from boundaries.data import xor

X, y = xor()
lines = [
    ([1, 0], -0.5),
    ([1, 1], -0.5),
    ([-1, -1], 1.5),
]

print("true:", y)
for w, b in lines:
    predicted = predict(X, w, b)
    share = accuracy(y, predicted)
    print(f"line: {predicted}", end="  ")
    print(f"accuracy={share:.2f}")
