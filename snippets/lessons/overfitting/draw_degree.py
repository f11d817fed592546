"""Draw one fit over its own rows, and over rows it has not seen."""

from boundaries import fit, score, show
from boundaries.arrays import Floats
from lessons.overfitting.degrees import features
from lessons.overfitting.three_sets import (
    X,
    train,
    validation,
    y,
)

degree, penalty = 9, 1e-6
old = features(X[train], degree)
w, b = fit(old, y[train], penalty)


def z_of(points: Floats) -> Floats:
    new = features(points, degree)
    return score(new, w, b)


for rows in [train, validation]:
    show(X[rows], y[rows], z_of)
