"""Exercise: the nearest row, in two sets of units.

Output:
    0 1
"""

import numpy as np

from lessons.other_models.neighbours import (
    neighbours,
)

# Height in metres, weight in kilograms.
X = np.array([[1.5, 70], [1.8, 74]])
y = np.array([0, 1])
new = np.array([[1.8, 71]])

for units in [1, 1], [100, 1]:
    z_of = neighbours(X * units, y, k=1)
    z = z_of(new * units)[0]
    print(int(z >= 0), end=" ")
