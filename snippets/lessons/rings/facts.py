"""Numbers that the lesson quotes."""

import numpy as np

from boundaries import accuracy, polynomial_features, predict
from boundaries.arrays import Floats, Ints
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
one_cut = accuracy(y, predict(X, w, 0.75))
best_line = best_line_accuracy(X, y)
expanded = polynomial_features([[2, 3]], 2)[0]
columns = [polynomial_features(X, d).shape[1] for d in (2, 3, 9)]
wide = polynomial_features(np.ones((1, 30)), 3).shape[1]
