"""Compare every ill patient with every healthy one.

Output:
    pairs won   0.8802
    area        0.8802
    auc(y, z)   0.8802
"""

import numpy as np

from boundaries import auc, roc_curve, score
from lessons.thresholds.three_cuts import (
    X,
    b,
    w,
    y,
)

z = score(X, w, b)
leads = np.subtract.outer(z[y == 1], z[y == 0])
ties = np.sum(leads == 0)
wins = np.sum(leads > 0) + ties / 2

fpr, tpr, _ = roc_curve(y, z)
area = np.trapezoid(tpr, fpr)

print(f"pairs won   {wins / leads.size:.4f}")
print(f"area        {area:.4f}")
print(f"auc(y, z)   {auc(y, z):.4f}")
