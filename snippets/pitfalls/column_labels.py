"""The same loss with labels in a column, and flat.

Output:
    wrong: 1.060, shape (2, 2)
    right: 0.164, shape (2,)
"""

import numpy as np

p = np.array([0.2, 0.9])
column = np.array([[0], [1]])
flat = column.ravel()

if_1, if_0 = -np.log(p), -np.log(1 - p)
labels = {"wrong": column, "right": flat}

for name, y in labels.items():
    losses = y * if_1 + (1 - y) * if_0
    mean, shape = losses.mean(), losses.shape
    print(f"{name}: {mean:.3f}, shape {shape}")
