"""Checks on weights, and on the settings of a fit."""

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats
from boundaries.checks.tables import check_cells, check_points


def check_model(w: ArrayLike, b: ArrayLike, columns: int) -> None:
    """Weights for so many columns, or a column of them for each class."""
    check_cells(w, "w", "pass the weights")
    check_cells(b, "b", "pass the bias")
    if np.ndim(w) and np.shape(w)[0] != columns:
        raise ValueError(
            f"w has shape {np.shape(w)}, but the rows have {columns} "
            "columns: give each column a weight, and make new rows' "
            "columns as you made the training rows'"
        )
    if np.ndim(w) == 2 and np.size(b) not in (1, np.shape(w)[1]):
        raise ValueError("w has a column for each class, so b needs one")


def check_points_and_model(
    X: ArrayLike, w: ArrayLike, b: ArrayLike
) -> None:
    """Rows, one point, or one feature's values, and weights to suit."""
    check_points(X)
    is_one_feature = np.ndim(X) < 2 and np.shape(w)[:1] == (1,)
    check_model(
        w, b, 1 if is_one_feature else np.shape(np.atleast_1d(X))[-1]
    )


def check_one_score_each(w: ArrayLike, z: Floats) -> None:
    """Scores that a two-class decision can be made from."""
    if np.ndim(w) > 1 or z.ndim > 1:
        raise ValueError("w must be flat, with one weight per feature")
    check_decidable(z)


def check_decidable(z: Floats) -> None:
    if np.isnan(z).any():
        raise ValueError("a score is NaN, as infinity times 0 is")


def check_prediction(w: ArrayLike, z: Floats, threshold: float) -> None:
    """One score for each point, or else one for each of its classes."""
    if np.ndim(w) < 2 or np.shape(w)[1] == 1:
        return check_one_score_each(w, z)
    check_decidable(z)
    if threshold != 0.5:
        raise ValueError(
            "a model with a score for each class takes no threshold: "
            "the top score wins"
        )


def check_probabilities(p: Floats) -> None:
    """Numbers from 0 to 1."""
    if not np.all((p >= 0) & (p <= 1)):
        raise ValueError(f"a probability or threshold is 0 to 1, not {p}")


def check_penalty(penalty: float) -> None:
    """A finite number, 0 or more."""
    if not 0 <= penalty < np.inf:
        raise ValueError(f"penalty must be 0 or more, not {penalty}")


def check_rounding(from_raw: Floats, z: Floats) -> None:
    """Scores from the raw columns that match the fit's own, z."""
    if not np.all(abs(from_raw - z) <= 1e-5 * (1 + abs(z))):
        raise ValueError(
            "the columns vary too little for their size, so rounding "
            "spoils the scores: standardise X first"
        )
