"""Two units, set by hand, solve XOR.

Output:
    x1  x2  h1  h2   z   y
     0   0  -1  -1  -1   0
     1   1   1   1  -1   0
     0   1   1  -1   1   1
     1   0   1  -1   1   1
"""

import numpy as np

from boundaries.data import xor

X, y = xor()
total = X[:, 0] + X[:, 1]
h1 = np.tanh(4 * (total - 0.5))  # either on?
h2 = np.tanh(4 * (total - 1.5))  # both on?
z = h1 - h2 - 1

print("  x1  x2  h1  h2   z   y")
for row in np.column_stack([X, h1, h2, z, y]):
    print("".join(f"{v:4.0f}" for v in row))
