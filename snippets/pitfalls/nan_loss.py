"""The loss at a score of 37, from p and then from z.

Output:
           y=0  y=1
    wrong: inf  nan
    right:  37    0
"""

import numpy as np

from boundaries import sigmoid

z = 37
p = sigmoid(z)
y = np.array([0, 1])

with np.errstate(all="ignore"):
    if_1, if_0 = -np.log(p), -np.log(1 - p)
    wrong = y * if_1 + (1 - y) * if_0
right = np.logaddexp(0, np.where(y == 1, -z, z))

print("       y=0  y=1")
print(f"wrong: {wrong[0]:3.0f}{wrong[1]:5.0f}")
print(f"right: {right[0]:3.0f}{right[1]:5.0f}")
