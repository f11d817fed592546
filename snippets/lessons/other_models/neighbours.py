"""Nearest neighbours: the k closest rows vote."""

import numpy as np

from boundaries.arrays import Floats, Ints
from lessons.other_models.table import (
    Scoring,
    as_points,
    as_table,
)
from lessons.other_models.votes import vote


def neighbours(
    X: Floats,
    y: Ints,
    k: int,
) -> Scoring:
    assert k >= 1, "k must be 1 or more"
    X, y = as_table(X, y)
    columns = X.T.copy()
    last = min(k, len(y)) - 1

    def ask(point: Floats) -> float:
        gaps = columns - point[:, None]
        far = (gaps**2).sum(axis=0)
        reach = np.partition(far, last)[last]
        # Rows that tie for last place all vote.
        return vote(y[far <= reach])

    def z_of(rows: Floats) -> Floats:
        points = as_points(rows, X)
        scores = [ask(p) for p in points]
        return np.array(scores)

    return z_of
