"""Change the scores but keep their order: the AUC stays.

Output:
    scores    AUC  log loss
    z       0.880     0.447
    10 * z  0.880     2.686
    z - 5   0.880     1.600
"""

from boundaries import auc, log_loss, score
from lessons.thresholds.three_cuts import (
    X,
    b,
    w,
    y,
)

z = score(X, w, b)
versions = {
    "z": z,
    "10 * z": 10 * z,
    "z - 5": z - 5,
}

print("scores    AUC  log loss")
for name, scores in versions.items():
    area = auc(y, scores)
    loss = log_loss(y, scores)
    print(f"{name:6}  {area:.3f}  {loss:8.3f}")
