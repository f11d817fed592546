"""Turn four applicants' scores into distances from the line.

Output:
    (9, 9)  z= 8  d= 5.66  p=0.9997
    (7, 6)  z= 3  d= 2.12  p=0.9526
    (4, 8)  z= 2  d= 1.41  p=0.8808
    (7, 1)  z=-2  d=-1.41  p=0.1192
"""

import numpy as np

from boundaries import score, sigmoid

w, b = np.array([1, 1]), -10
applicants = [(9, 9), (7, 6), (4, 8), (7, 1)]
length = np.sqrt(w[0] ** 2 + w[1] ** 2)

for point in applicants:
    z = score(point, w, b)
    d = z / length
    p = sigmoid(z)
    print(f"{point}  z={z:2.0f}", end="  ")
    print(f"d={d:5.2f}  p={p:.4f}")
