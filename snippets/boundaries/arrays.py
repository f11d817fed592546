"""The library's arrays, and how lists become them."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int_]

ROUNDING = 1e-15  # floats this close, for their size, count as equal


def as_rows(X: ArrayLike) -> Floats:
    """One row per point. A flat list is one feature."""
    return np.atleast_2d(np.asarray(X, dtype=float).T).T
