"""Fit a straight line to the labels, by least squares.

Output:
    rows  at x=1  at x=8  boundary
       8   -0.08    1.08      4.50
      10    0.42    0.54      5.78
"""

import numpy as np

hours = [1, 2, 3, 4, 5, 6, 7, 8, 40, 45]
passed = [0, 0, 0, 1, 0, 1, 1, 1, 1, 1]

print("rows  at x=1  at x=8  boundary")
for n in [8, 10]:
    x, y = hours[:n], passed[:n]
    w, b = np.polyfit(x, y, deg=1)
    at_1, at_8 = w * 1 + b, w * 8 + b
    boundary = (0.5 - b) / w
    print(f"{n:4} {at_1:7.2f}", end=" ")
    print(f"{at_8:7.2f} {boundary:9.2f}")
