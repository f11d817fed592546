"""Numbers that the lesson quotes."""

import numpy as np

from boundaries import accuracy, polynomial_features, predict
from boundaries.arrays import Floats, Ints
from lessons.rings.grid import ticks
from lessons.rings.one_cut import b
from lessons.rings.straight import X, w, y


def best_line_accuracy(X: Floats, y: Ints) -> float:
    """Try every way in which a line can divide the points.

    Their order along a direction changes only when it passes a right
    angle to some pair, so one direction from each gap is enough.
    """
    first, second = np.triu_indices(len(X), k=1)
    dx, dy = (X[first] - X[second]).T
    turns = np.sort(np.arctan2(dx, -dy) % np.pi)
    angles = (turns + np.append(turns[1:], turns[0] + np.pi)) / 2
    z = np.column_stack([np.cos(angles), np.sin(angles)]) @ X.T
    ordered = y[np.argsort(z, axis=1, kind="stable")]
    right = y.sum() + np.cumsum(1 - 2 * ordered, axis=1)
    return float(np.maximum(right, len(y) - right).max() / len(y))


total = len(y)
passed = predict(X, w, b)
one_cut = accuracy(y, passed)
disc_right = passed[y == 1].mean()
ring_right = 1 - passed[y == 0].mean()
best_line = best_line_accuracy(X, y)
steps = len(ticks)
row = [2, 3]
expanded = polynomial_features([row], 2)[0]
degrees, many = (2, 3, 9), 30
columns = [polynomial_features(X, d).shape[1] for d in degrees]
wide = polynomial_features(np.ones((1, many)), degrees[1]).shape[1]
