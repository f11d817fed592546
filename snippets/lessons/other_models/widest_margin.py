"""A linear support vector machine: the line with the widest margin."""

import numpy as np

from boundaries import Model
from boundaries.arrays import Floats, Ints
from lessons.other_models.hinge import (
    least_hinge,
)
from lessons.other_models.table import (
    Scoring,
    as_points,
    as_table,
)


def widest_line(
    X: Floats,
    y: Ints,
    penalty: float,
) -> Model:
    assert penalty > 0, "penalty must be over 0"
    X, y = as_table(X, y)
    centre = X.mean(axis=0)
    sign = 2 * y - 1
    # The bias is the weight of a column of 1s.
    ones = np.ones(len(y))
    A = np.column_stack([X - centre, ones])
    charge = np.full(A.shape[1], float(penalty))
    charge[-1] = 0  # the bias is free
    v = least_hinge(A * sign[:, None], charge)
    w, b = v[:-1], v[-1]
    return Model(w, float(b - centre @ w))


def widest_margin(
    X: Floats,
    y: Ints,
    penalty: float,
) -> Scoring:
    X, y = as_table(X, y)
    w, b = widest_line(X, y, penalty)

    def z_of(rows: Floats) -> Floats:
        z: Floats = as_points(rows, X) @ w + b
        return z

    return z_of
