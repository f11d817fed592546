"""Take Newton's steps on the raw marks.

Output:
    step   loss       b
       1  0.343   -4.35
       2  0.265   -7.47
       3  0.237  -10.52
       4  0.231  -12.81
       5  0.230  -13.78
       6  0.230  -13.92
       7  0.230  -13.92
"""

import numpy as np

from boundaries import log_loss, sigmoid
from boundaries.data import admissions

X, y = admissions()
# The bias is the weight of a column of ones.
A = np.column_stack([X, np.ones(len(X))])
v = np.zeros(3)  # w1, w2, b

print("step   loss       b")
for step in range(1, 8):
    p = sigmoid(A @ v)
    slope = A.T @ (p - y) / len(y)
    curvature = (A.T * p * (1 - p)) @ A / len(y)
    v = v - np.linalg.solve(curvature, slope)
    loss = log_loss(y, A @ v)
    print(f"{step:4}  {loss:.3f}  {v[2]:6.2f}")
