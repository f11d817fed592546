"""What the three models take, and what they give back."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats, Ints, as_rows

# From rows of points to their scores.
Scoring = Callable[[Floats], Floats]


def as_points(rows: ArrayLike, like: Floats) -> Floats:
    """Finite rows, with the same columns as `like`."""
    rows, wanted = as_rows(rows), like.shape[1]
    if not np.isfinite(rows).all():
        raise ValueError("a row has a missing or infinite value")
    if (found := rows.shape[1]) != wanted:
        raise ValueError(f"rows need {wanted} columns, not {found}")
    return rows


def as_table(X: ArrayLike, y: ArrayLike) -> tuple[Floats, Ints]:
    """Rows and their labels, as arrays."""
    X, y = as_points(X, like=as_rows(X)), np.ravel(y)
    if len(X) != len(y):
        raise ValueError(f"{len(y)} labels for {len(X)} rows")
    if set(y.tolist()) != {0, 1}:
        raise ValueError("y must hold 0s and 1s, and some of each")
    return X, y.astype(int)
