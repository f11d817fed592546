"""Fit one model, then cut it at three thresholds.

Output:
    t=0.2  z >= -1.386  flags 64
    t=0.5  z >=  0.000  flags 47
    t=0.8  z >=  1.386  flags 30
"""

from boundaries import (
    fit,
    logit,
    predict,
    split,
)
from boundaries.data import clusters

X_all, y_all = clusters(rows=500, seed=3)
train, valid = split(500, held_out=100, seed=0)
w, b = fit(X_all[train], y_all[train])
X, y = X_all[valid], y_all[valid]

for t in [0.2, 0.5, 0.8]:
    n = predict(X, w, b, threshold=t).sum()
    cut = logit(t)
    print(f"t={t}  z >= {cut:6.3f}  flags {n}")
