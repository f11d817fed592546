"""Fit and draw any two of the thirty columns."""

from boundaries import fit, show, split
from boundaries.data import (
    CANCER_COLUMNS,
    breast_cancer,
)

table, labels = breast_cancer()
train, _ = split(569, held_out=114, seed=42)
i, j = 27, 22  # any two, from 0 to 29

X, y = table[train][:, [i, j]], labels[train]
names = CANCER_COLUMNS[i], CANCER_COLUMNS[j]
show(X, y, fit(X, y), axes=names)
