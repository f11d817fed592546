"""Score a common illness and a rare one with the same model.

Output:
    50% are ill
      AUC       0.92
      precision 0.86
    1% are ill
      AUC       0.92
      precision 0.07
"""

import numpy as np

from boundaries import auc, precision, score
from boundaries.data import clusters
from lessons.thresholds.three_cuts import b, w

rows, shares = 20_000, [0.5, 0.01]

for share in shares:
    X, y = clusters(rows, share=share, seed=1)
    z = score(X, w, b)
    cut = np.quantile(z[y == 1], 0.2)
    right = precision(y, z >= cut)
    print(f"{share:.0%} are ill")
    print(f"  AUC       {auc(y, z):.2f}")
    print(f"  precision {right:.2f}")
