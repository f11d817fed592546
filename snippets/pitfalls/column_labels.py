"""The same loss with labels in a column, and flat.

Output:
    wrong: 1.060, shape (2, 2)
    right: 0.164, shape (2,)
"""

import numpy as np

p = np.array([0.2, 0.9])
column = np.array([[0], [1]])
flat = column.ravel()

for name, y in [("wrong", column), ("right", flat)]:
    losses = -y * np.log(p) - (1 - y) * np.log(1 - p)
    mean = losses.mean()
    print(f"{name}: {mean:.3f}, shape {losses.shape}")
