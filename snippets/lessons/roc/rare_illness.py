"""Score a common illness and a rare one with the same model.

Output:
    ill   AUC  precision at recall 0.8
    50%  0.92  0.86
     1%  0.92  0.07
"""

import numpy as np

from boundaries import auc, precision, score
from boundaries.data import clusters
from lessons.thresholds.three_cuts import b, w

rows, shares = 20_000, [0.5, 0.01]

print("ill   AUC  precision at recall 0.8")
for share in shares:
    X, y = clusters(rows, share=share, seed=1)
    z = score(X, w, b)
    cut = np.quantile(z[y == 1], 0.2)
    right = precision(y, z >= cut)
    area = auc(y, z)
    results = f"{area:.2f}  {right:.2f}"
    print(f"{share:3.0%}  {results}")
