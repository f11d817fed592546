"""Slide a vertical line across the ring.

Output:
    b=0.00  accuracy=0.517
    b=0.75  accuracy=0.675
    b=1.50  accuracy=0.525
"""

from boundaries import accuracy, predict
from boundaries.data import ring

X, y = ring()
w = [1, 0]

for b in [0, 0.75, 1.5]:
    share = accuracy(y, predict(X, w, b))
    print(f"b={b:.2f}  accuracy={share:.3f}")
