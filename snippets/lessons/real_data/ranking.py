"""Rank the thirty columns by their correlation with the label.

Output:
    0.7936  worst concave points
    0.7829  worst perimeter
    0.7766  mean concave points
    0.7765  worst radius
"""

import numpy as np

from boundaries import standardise
from boundaries.arrays import Floats, Ints
from boundaries.data import (
    CANCER_COLUMNS,
    breast_cancer,
)


def correlations(X: Floats, y: Ints) -> Floats:
    products = standardise(X) * standardise(y)
    r: Floats = products.mean(axis=0)
    return r


X, y = breast_cancer()
r = correlations(X, y)
order = np.argsort(-abs(r), kind="stable")

for j in order[:4]:
    print(f"{r[j]:.4f}  {CANCER_COLUMNS[j]}")
