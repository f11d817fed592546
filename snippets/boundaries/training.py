"""The loss, its slope, and walking down that slope."""

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats, as_rows
from boundaries.checks import check_that
from boundaries.checks.labels import (
    check_any_scores,
    check_both_classes,
    check_table,
)
from boundaries.checks.models import check_one_score_each
from boundaries.model import Model, score, sigmoid


def log_loss(y: ArrayLike, z: ArrayLike) -> float:
    """The mean of −log(probability given to the true class).

    It takes scores, which keep what a probability rounds away: one for
    each point, or a row of them from a model with several classes.

    >>> log_loss(y=[0], z=[37])
    37.0
    """
    check_any_scores(y, z)
    y, z = np.ravel(y).astype(float), np.asarray(z, dtype=float)
    if z.size == y.size:
        losses = np.logaddexp(0, np.where(y == 1, -1, 1) * z.ravel())
    else:
        own = z[np.arange(len(y)), y.astype(int)]
        losses = np.logaddexp.reduce(z, axis=1) - own
    return float(np.sum(losses / len(y)))  # a mean that can't overflow


def gradient(
    X: ArrayLike, y: ArrayLike, w: ArrayLike, b: float
) -> tuple[Floats, float]:
    """The slope of the log loss along each weight, and along b.

    >>> gradient([[1], [3]], y=[0, 1], w=[0], b=0)
    (array([-0.5]), 0.0)
    """
    check_table(X, y)
    X, y = as_rows(X), np.ravel(y).astype(float)
    z = score(X, w, b)
    check_one_score_each(w, z)
    error = sigmoid(z).ravel() - y
    return X.T @ error / len(X), float(error.mean())


def gradient_descent(
    X: ArrayLike, y: ArrayLike, rate: float, steps: int
) -> list[Model]:
    """Walk downhill from zero, and return every model on the way.

    >>> path = gradient_descent([1, 3], [0, 1], rate=1, steps=1)
    >>> path[-1]
    Model(w=array([0.5]), b=0.0)
    """
    check_table(X, y)
    check_both_classes(y)
    check_that(0 < rate < np.inf, f"rate must be above 0, not {rate}")
    check_that(steps >= 0, f"steps must be 0 or more, not {steps}")
    X = as_rows(X)
    path = [Model(np.zeros(X.shape[1]), 0.0)]
    for _ in range(steps):
        w, b = path[-1]
        slope_w, slope_b = gradient(X, y, w, b)
        path.append(Model(w - rate * slope_w, b - rate * slope_b))
    return path
