"""Checks on labels, and on what goes with them row by row."""

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import as_rows
from boundaries.checks.tables import (
    check_cells,
    check_column,
    check_rows,
    check_same_order,
)

MOST_CLASSES = 1000


def check_one_each(y: ArrayLike, points: int, name: str = "y") -> None:
    """One number for each of so many points."""
    check_column(y, name)
    if np.size(y) != points:
        found = f"{np.size(y)} in {name}, for {points} points"
        raise ValueError(f"lengths differ: {found}")


def check_labels(y: ArrayLike, points: int, name: str = "y") -> None:
    """One label, 0 or 1, for each of so many points."""
    check_one_each(y, points, name)
    y = np.ravel(y).astype(float)
    for other in y[(y != 0) & (y != 1)]:
        remedy = f"choose a class 1, as in {name} == {y.max():g}"
        if other != np.floor(other):
            remedy = "is that a score, or are the arguments swapped?"
        raise ValueError(
            f"{name} must hold labels 0 and 1, but has {other:g}: "
            f"{remedy}"
        )


def check_classes(y: ArrayLike, points: int, name: str = "y") -> None:
    """One label, 0, 1, 2 and so on, for each of so many points."""
    check_one_each(y, points, name)
    y = np.ravel(y).astype(float)
    for other in y[(y < 0) | (y >= MOST_CLASSES) | (y != np.floor(y))]:
        raise ValueError(
            f"{name} must hold labels 0, 1, 2, ... below {MOST_CLASSES}, "
            f"but has {other:g}: predict turns scores into classes"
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
    check_same_order(X, y, "index")


def check_table_of_classes(X: ArrayLike, y: ArrayLike) -> None:
    """Rows, each with a label 0, 1, 2 and so on."""
    check_rows(X)
    check_one_each(y, len(as_rows(X)))
    check_same_order(X, y, "index")
    check_both_classes(y)
    classes = np.unique(np.ravel(y).astype(float))
    if not np.array_equal(classes, np.arange(len(classes))):
        raise ValueError("y must hold labels 0, 1, 2, ... with no gaps")


def check_row_weights(weights: ArrayLike | None, y: ArrayLike) -> None:
    """None, or a weight for each row that leaves both classes some."""
    if weights is None:
        return
    check_one_each(weights, np.size(y), "row_weights")
    weights = np.ravel(weights)
    if weights.dtype.kind not in "biuf":
        raise ValueError("row_weights must hold plain numbers")
    for other in weights[(weights < 0) | np.isinf(weights)]:
        raise ValueError(f"row_weights must be 0 or more, not {other:g}")
    if len(np.unique(np.ravel(y)[weights > 0])) < 2:
        raise ValueError("row_weights gives a whole class a weight of 0")


def check_predictions(y: ArrayLike, predicted: ArrayLike) -> None:
    """A true class and a predicted one for each point."""
    check_classes(predicted, np.size(predicted), "predicted")
    check_classes(y, np.size(predicted))
    true, said = (set(np.ravel(c).astype(float)) for c in (y, predicted))
    if true == {1, 2} and said == {0, 1}:
        raise ValueError("y counts its classes from 1: pass y - 1")


def check_flags(y: ArrayLike, predicted: ArrayLike) -> None:
    """The same, for just the classes 0 and 1."""
    check_labels(predicted, np.size(predicted), "predicted")
    check_labels(y, np.size(predicted))


def check_scores(y: ArrayLike, scores: ArrayLike, name: str) -> None:
    """A true label and a score for each point."""
    check_column(scores, name)
    check_labels(y, np.size(scores))


def check_any_scores(y: ArrayLike, z: ArrayLike) -> None:
    """The same, or else a class and a row of scores for each point."""
    check_cells(z, "z", "pass scores")
    if np.ndim(z) != 2 or np.shape(z)[1] == 1:
        return check_scores(y, z, "z")
    points, classes = np.shape(z)
    check_classes(y, points)
    if (top := np.ravel(y).astype(float).max()) >= classes:
        raise ValueError(f"y has class {top:g}, but z has no such column")
