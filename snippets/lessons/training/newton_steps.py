"""Take Newton's steps on the raw marks.

Output:
    step 1  loss=0.343  b= -4.35
    step 2  loss=0.265  b= -7.47
    step 3  loss=0.237  b=-10.52
    step 4  loss=0.231  b=-12.81
    step 5  loss=0.230  b=-13.78
    step 6  loss=0.230  b=-13.92
    step 7  loss=0.230  b=-13.92
"""

import numpy as np

from boundaries import log_loss, sigmoid
from boundaries.data import admissions

X, y = admissions()
# The bias is the weight of a column of ones.
A = np.column_stack([X, np.ones(len(X))])
v = np.zeros(3)  # w1, w2, b

for step in range(1, 8):
    p = sigmoid(A @ v)
    slope = A.T @ (p - y) / len(y)
    curvature = (A.T * p * (1 - p)) @ A / len(y)
    v = v - np.linalg.solve(curvature, slope)
    loss = log_loss(y, A @ v)
    print(f"step {step}  loss={loss:.3f}  b={v[2]:6.2f}")
