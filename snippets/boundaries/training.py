"""The loss, its slope, and walking down that slope."""

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats
from boundaries.checks import (
    as_labels,
    as_numbers,
    as_rows,
    need_both_classes,
    one_score_each,
)
from boundaries.model import Model, score, sigmoid


def log_loss(y: ArrayLike, z: ArrayLike) -> float:
    """The mean of −log(probability given to the true class).

    It takes scores, which keep what a probability rounds away.

    >>> log_loss(y=[0], z=[37])
    37.0
    """
    z = as_numbers(z, "z")
    y = as_labels(y, "y", len(z))
    losses = np.logaddexp(0, np.where(y == 1, -z, z))
    return float(np.sum(losses / len(z)))


def gradient(
    X: ArrayLike, y: ArrayLike, w: ArrayLike, b: float
) -> tuple[Floats, float]:
    """The slope of the log loss along each weight, and along b.

    >>> gradient([[1], [3]], y=[0, 1], w=[0], b=0)
    (array([-0.5]), 0.0)
    """
    X = as_rows(X)
    z = one_score_each(score(X, w, b))
    error = sigmoid(z) - as_labels(y, "y", len(X))
    return X.T @ error / len(X), float(error.mean())


def gradient_descent(
    X: ArrayLike, y: ArrayLike, rate: float, steps: int
) -> list[Model]:
    """Walk downhill from zero, and return every model on the way.

    >>> path = gradient_descent([1, 3], [0, 1], rate=1, steps=1)
    >>> path[-1]
    Model(w=array([0.5]), b=0.0)
    """
    X = as_rows(X)
    y = as_labels(y, "y", len(X))
    need_both_classes(y)
    if not (0 < rate < np.inf and steps >= 0):
        raise ValueError("rate must be above 0, and steps 0 or more")
    path = [Model(np.zeros(X.shape[1]), 0.0)]
    for _ in range(steps):
        w, b = path[-1]
        slope_w, slope_b = gradient(X, y, w, b)
        path.append(Model(w - rate * slope_w, b - rate * slope_b))
    return path
