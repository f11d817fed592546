"""Input checks, kept apart so that they don't bury the formulas.

A check raises `ValueError` or does nothing, and is called on a line of
its own. So the copy of an example can leave those lines out.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats, as_rows


def check_that(condition: object, otherwise: str) -> None:
    """Refuse to go on unless the condition holds."""
    if not condition:
        raise ValueError(otherwise)


def check_numbers(values: ArrayLike, name: str) -> None:
    """One number per point, in a flat list or a column."""
    try:
        flat = np.asarray(values, dtype=float).squeeze()
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must hold numbers: {error}") from None
    if flat.ndim > 1:
        raise ValueError(f"{name} has shape {flat.shape}, not one column")
    if flat.size == 0:
        raise ValueError(f"{name} is empty")
    if np.isnan(flat).any():
        raise ValueError(f"{name} contains NaN (a missing value)")


def check_rows(values: ArrayLike) -> None:
    """One row of finite numbers per point, or a flat list of them."""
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


def check_one_each(y: ArrayLike, points: int, name: str = "y") -> None:
    """One label, of any class, for each of so many points."""
    check_numbers(y, name)
    if np.size(y) != points:
        found = f"{np.size(y)} labels in {name}, {points} points"
        raise ValueError(f"lengths differ: {found}")


def check_labels(y: ArrayLike, points: int, name: str = "y") -> None:
    """One label, 0 or 1, for each of so many points."""
    check_one_each(y, points, name)
    y = np.ravel(y).astype(float)
    other = y[(y != 0) & (y != 1)]
    if other.size:
        raise ValueError(
            f"{name} must hold labels 0 and 1, but has {other[0]:g}"
        )


def check_both_classes(y: ArrayLike) -> None:
    """Labels that are not all the same."""
    y = np.ravel(y).astype(float)
    if y.min() == y.max():
        raise ValueError(f"y has only one class: every label is {y[0]:g}")


def check_table(X: ArrayLike, y: ArrayLike) -> None:
    """Rows, each with a label 0 or 1."""
    check_rows(X)
    check_labels(y, len(as_rows(X)))


def check_table_of_classes(X: ArrayLike, y: ArrayLike) -> None:
    """Rows, each with a label 0, 1, 2 and so on."""
    check_rows(X)
    check_one_each(y, len(as_rows(X)))
    check_both_classes(y)
    classes = np.unique(np.ravel(y).astype(float))
    if not np.array_equal(classes, np.arange(len(classes))):
        raise ValueError("y must hold labels 0, 1, 2, ... with no gaps")


def check_predictions(y: ArrayLike, predicted: ArrayLike) -> None:
    """A true label and a predicted one for each point."""
    check_numbers(predicted, "predicted")
    check_labels(predicted, np.size(predicted), "predicted")
    check_labels(y, np.size(predicted))


def check_scores(y: ArrayLike, scores: ArrayLike, name: str) -> None:
    """A true label and a score for each point."""
    check_numbers(scores, name)
    check_labels(y, np.size(scores))


def check_one_score_each(z: Floats) -> None:
    """Scores that a two-class decision can be made from."""
    if z.ndim > 1:
        raise ValueError("w must be flat, with one weight per feature")
    if np.isnan(z).any():
        raise ValueError("X, w or b contains NaN (a missing value)")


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


def check_classes_to_draw(y: ArrayLike) -> None:
    """Labels that each have a mark: 0, 1 or 2."""
    classes = np.unique(np.ravel(y).astype(float))
    if len(classes) > 3:
        raise ValueError(
            f"y has {len(classes)} classes, and a picture takes only "
            "two or three: draw one against the rest, as in y == 0"
        )
    for label in np.setdiff1d(classes, [0, 1, 2]):
        raise ValueError(f"y must hold labels 0, 1, 2, but has {label:g}")


def check_points_to_draw(X: ArrayLike, y: ArrayLike) -> None:
    """Rows of one or two features, each with a label that has a mark."""
    check_rows(X)
    rows, columns = as_rows(X).shape
    if columns not in (1, 2):
        raise ValueError(
            f"X has {columns} columns, and a picture takes one or two: "
            "pass those, and make any other features inside z_of"
        )
    check_one_each(y, rows)
    check_classes_to_draw(y)


def check_model_to_draw(z_of: object, X: ArrayLike) -> None:
    """Nothing, a function, or weights that suit X and a bias."""
    columns = as_rows(X).shape[1]
    if isinstance(z_of, tuple) and len(z_of) == 2:
        if (weights := len(np.atleast_1d(z_of[0]))) != columns:
            raise ValueError(
                f"the model has {weights} weights for the {columns} "
                "columns of X: pass a function that makes the features "
                "and scores them"
            )
    elif z_of is not None and not callable(z_of):
        raise ValueError(
            "z_of must be a function, as in lambda X: score(X, w, b), "
            "or a model from fit. For a model of scikit-learn's, pass "
            "model.decision_function"
        )


def check_given_scores(z: Any, rows: Floats, classes: int) -> None:
    """What z_of returned: a score for each row, or for each class too."""
    if z is None:
        raise ValueError("z_of returned None: return the scores")
    if np.asarray(z).dtype.kind not in "biuf":
        raise ValueError(f"z_of must return numbers, not {z!r:.60}")
    n = len(rows)
    shapes = [(n, 3)] if classes == 3 else [(n,), (n, 1), (n, 2), (n, 3)]
    if np.shape(z) not in shapes:
        wanted = "3 scores" if classes == 3 else "a score"
        raise ValueError(
            f"z_of returned shape {np.shape(z)} for {n} rows, but must "
            f"give {wanted} for each. It gets all the rows at once, so "
            "x1 is X[:, 0]"
        )
    for row in rows[np.isnan(as_rows(z)).any(axis=1)]:
        at = ", ".join(f"{x:.3g}" for x in row)
        raise ValueError(
            f"z_of returned NaN at ({at}). It must score every spot in "
            "the picture: does it take 0 / 0, or the root or log of a "
            "negative number?"
        )
