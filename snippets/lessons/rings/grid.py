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

from boundaries import polynomial_features, predict

w, b = [0, 0, -1, 0, -1], 1  # the circle

# Top row first, as on a graph.
for x2 in np.linspace(1.1, -1.1, 12):
    row = [[x1, x2] for x1 in np.linspace(-1.1, 1.1, 12)]
    features = polynomial_features(row, degree=2)
    classes = predict(features, w, b)
    print(" ".join("#" if c else "." for c in classes))
