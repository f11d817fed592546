"""Input checks, kept apart so that they don't bury the formulas."""

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats


def as_numbers(values: ArrayLike, name: str) -> Floats:
    """One number per point, from a flat list or a column."""
    try:
        flat = np.atleast_1d(np.asarray(values, dtype=float).squeeze())
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must hold numbers: {error}") from None
    if flat.ndim > 1:
        raise ValueError(f"{name} has shape {flat.shape}, not one column")
    if flat.size == 0:
        raise ValueError(f"{name} is empty")
    if np.isnan(flat).any():
        raise ValueError(f"{name} contains NaN (a missing value)")
    return flat


def as_labels(values: ArrayLike, name: str, length: int = 0) -> Floats:
    """Labels 0 and 1, and `length` of them if that is given."""
    y = as_numbers(values, name)
    if length and len(y) != length:
        raise ValueError(
            f"lengths differ: {len(y)} labels in {name}, {length} points"
        )
    other = y[(y != 0) & (y != 1)]
    if other.size:
        raise ValueError(
            f"{name} must hold labels 0 and 1, but has {other[0]:g}"
        )
    return y


def as_rows(values: ArrayLike) -> Floats:
    """One row of finite numbers per point. A flat list is one feature."""
    try:
        X = np.asarray(values, dtype=float)
    except (TypeError, ValueError) as error:
        raise ValueError(f"X must be rows of numbers: {error}") from None
    if X.ndim not in (1, 2) or len(X) == 0:
        raise ValueError(
            f"X needs one row per point, not shape {X.shape}"
        )
    if not np.isfinite(X).all():
        raise ValueError("X contains NaN (a missing value) or infinity")
    return X.reshape(len(X), -1)


def as_probabilities(values: ArrayLike) -> Floats:
    """Numbers from 0 to 1."""
    p = np.asarray(values, dtype=float)
    if not np.all((p >= 0) & (p <= 1)):
        raise ValueError(f"a probability or threshold is 0 to 1, not {p}")
    return p


def one_score_each(z: Floats) -> Floats:
    """Refuse scores that no two-class decision can be made from."""
    if z.ndim > 1:
        raise ValueError("w must be flat, with one weight per feature")
    if np.isnan(z).any():
        raise ValueError("X, w or b contains NaN (a missing value)")
    return z


def need_both_classes(y: Floats) -> None:
    """Refuse labels that are all the same."""
    if y.min() == y.max():
        raise ValueError(f"y has only one class: every label is {y[0]:g}")
