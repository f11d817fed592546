"""Count each ill patient k times, and see what changes.

Output:
     k    w1    w2      b  mean p
     1  1.42  1.39  -3.17    0.04
     4  1.42  1.39  -1.78    0.10
    24  1.42  1.39   0.01    0.25
"""

import numpy as np

from boundaries import fit, score, sigmoid
from boundaries.data import clusters

X_old, y_old = clusters(20_000, share=0.04)

print(" k    w1    w2      b  mean p")
for k in [1, 4, 24]:
    times = np.where(y_old == 1, k, 1)
    w, b = fit(X_old, y_old, row_weights=times)
    p = sigmoid(score(X_old, w, b))
    line = f"{w[0]:.2f}  {w[1]:.2f}  {b:5.2f}"
    print(f"{k:2}  {line}  {p.mean():6.2f}")
