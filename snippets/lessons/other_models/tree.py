"""A decision tree: the best question, then a tree on each side."""

import numpy as np

from boundaries.arrays import Floats, Ints
from lessons.other_models.questions import (
    best_question,
)
from lessons.other_models.table import (
    Scoring,
    as_points,
    as_table,
)
from lessons.other_models.votes import vote


def tree(
    X: Floats,
    y: Ints,
    depth: int,
) -> Scoring:
    assert depth >= 0, "depth must be 0 or more"
    X, y = as_table(X, y)
    grown = grow(X, y, depth)

    def z_of(rows: Floats) -> Floats:
        return grown(as_points(rows, X))

    return z_of


def grow(
    X: Floats,
    y: Ints,
    depth: int,
) -> Scoring:
    def leaf(rows: Floats) -> Floats:
        return np.full(len(rows), vote(y))

    if depth <= 0 or y.min() == y.max():
        return leaf
    question = best_question(X, y)
    if question is None:
        return leaf
    j, cut = question
    low = X[:, j] <= cut
    below = grow(X[low], y[low], depth - 1)
    above = grow(X[~low], y[~low], depth - 1)

    def branch(rows: Floats) -> Floats:
        return np.where(
            rows[:, j] <= cut,
            below(rows),
            above(rows),
        )

    return branch
