"""Class weights again, on many small samples."""

import numpy as np

from boundaries import auc, fit, score
from boundaries.data import clusters
from lessons.rare_classes.screening import balance, share

samples, rows = 200, 1000
X_new, y_new = clusters(20_000, share=share, seed=1)


def area(k: float, seed: int) -> float:
    """The AUC on new patients, after a fit with class weight k."""
    X, y = clusters(rows, share=share, seed=seed)
    w, b = fit(X, y, row_weights=np.where(y == 1, k, 1))
    return auc(y_new, score(X_new, w, b))


seeds = range(100, 100 + samples)
areas = [np.mean([area(k, seed) for seed in seeds]) for k in (1, balance)]
