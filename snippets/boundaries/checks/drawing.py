"""Checks on what a picture is given."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats, as_rows
from boundaries.checks.labels import check_one_each
from boundaries.checks.tables import check_rows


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


def check_axis_names(axes: Any) -> None:
    """Nothing, or a name for each axis."""
    if axes is not None and np.shape(axes) != (2,):
        raise ValueError(
            'axes must be two names, as in ("hours", "passed"), '
            f"not {axes!r:.60}"
        )


def check_weights_to_draw(w: ArrayLike, X: ArrayLike) -> None:
    """A weight, or a row of them, for each column of X."""
    shape, columns = np.atleast_1d(w).shape, as_rows(X).shape[1]
    if shape[0] == columns:
        return
    if shape[1:] == (columns,) and shape[0] == 1:
        raise ValueError(
            f"the weights have shape {shape}, but need a row for each "
            "column of X: pass w.T, or scikit-learn's model itself"
        )
    raise ValueError(
        f"the model has {shape[0]} weights for the {columns} columns "
        "of X: pass a function that makes the features and scores them"
    )


def check_model_to_draw(z_of: object, X: ArrayLike) -> None:
    """Nothing, a function, a classifier, or weights and a bias."""
    if z_of is None or callable(z_of) or hasattr(z_of, "predict_proba"):
        return
    if hasattr(z_of, "decision_function"):
        raise ValueError(
            "this model gives no probabilities: "
            "pass model.decision_function"
        )
    if not isinstance(z_of, tuple) or len(z_of) != 2:
        raise ValueError(
            "z_of must be a function, as in lambda X: score(X, w, b), "
            "a fitted model, or a tuple (w, b)"
        )
    check_weights_to_draw(z_of[0], X)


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
