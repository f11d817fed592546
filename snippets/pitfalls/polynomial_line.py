"""Map the classes of a circular model: # is class 1.

Output:
    wrong:           right:
    # # # # # # #    . . . . . . .
    # # # # # # #    . . # # # . .
    # # # # # # #    . # # # # # .
    # # # # # # #    . # # # # # .
    # # # # # # #    . # # # # # .
    # # # # # # #    . . # # # . .
    # # # # # # #    . . . . . . .
"""

import numpy as np

from boundaries import (
    polynomial_features,
    score,
)

# The weights of x1, x2, x1^2, x1*x2 and x2^2.
w, b = [0, 0, -1, 0, -1], 1
ticks = np.linspace(-1.2, 1.2, 7)

print("wrong:           right:")
for x2 in ticks[::-1]:
    row = [[x1, x2] for x1 in ticks]
    wrong = score(row, w[:2], b)
    features = polynomial_features(row, 2)
    right = score(features, w, b)
    left_map = np.where(wrong >= 0, "#", ".")
    right_map = np.where(right >= 0, "#", ".")
    print(*left_map, "  ", *right_map)
