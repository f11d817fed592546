"""Multiply w and b by one factor, and watch one applicant.

Output:
    k=0.5  z= 1.5  d= 2.12  p=0.818
    k=  1  z= 3.0  d= 2.12  p=0.953
    k=  2  z= 6.0  d= 2.12  p=0.998
    k= -1  z=-3.0  d=-2.12  p=0.047
"""

import numpy as np

from boundaries import distance, score, sigmoid

w, b = np.array([1, 1]), -10
point = (7, 6)
factors = [0.5, 1, 2, -1]

for k in factors:
    # w is an array, so * scales each weight.
    z = score(point, k * w, k * b)
    d = distance(point, k * w, k * b)
    p = sigmoid(z)
    print(f"k={k:3}  z={z:4.1f}", end="  ")
    print(f"d={d:5.2f}  p={p:.3f}")
