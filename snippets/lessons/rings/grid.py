"""Draw a curved boundary by classifying a grid of points.

Output:
    . . . . . . . . . . . .
    . . . . # # # # . . . .
    . . # # # # # # # # . .
    . . # # # # # # # # . .
    . # # # # # # # # # # .
    . # # # # # # # # # # .
    . # # # # # # # # # # .
    . # # # # # # # # # # .
    . . # # # # # # # # . .
    . . # # # # # # # # . .
    . . . . # # # # . . . .
    . . . . . . . . . . . .
"""

import numpy as np

from boundaries import (
    polynomial_features,
    predict,
)

degree = 2
w, b = [0, 0, -1, 0, -1], 1  # the circle
ticks = np.linspace(-1.1, 1.1, 12)

for x2 in reversed(ticks):  # top row first
    row = [[x1, x2] for x1 in ticks]
    features = polynomial_features(row, degree)
    classes = predict(features, w, b)
    marks = ["#" if c else "." for c in classes]
    print(" ".join(marks))
