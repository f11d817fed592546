"""Tell the S-curve from the boundary, with one feature.

Output:
    wrong: the curve [0.12 0.5  0.88]
    right: the point x = 4
"""

import numpy as np

from boundaries import sigmoid

w, b = 2, -8
x = np.array([3, 4, 5])

heights = sigmoid(w * x + b)
point = -b / w

print("wrong: the curve", heights.round(2))
print(f"right: the point x = {point:.0f}")
