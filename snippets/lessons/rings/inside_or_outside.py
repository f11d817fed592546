"""Three points under unequal weights on the squares.

Output:
    [0 1 0]
"""

import numpy as np

X = np.array([[0, 0], [0, -2], [-2, 0]])
w, b = np.array([1, 4]), -9

z = X**2 @ w + b
print((z >= 0).astype(int))
