"""A decision tree: the best question, then a tree on each side."""

import numpy as np

from boundaries.arrays import Floats, Ints
from lessons.other_models.questions import best_question
from lessons.other_models.table import Scoring, as_points, as_table
from lessons.other_models.votes import vote


def tree(X: Floats, y: Ints, depth: int) -> Scoring:
    assert depth >= 0, "depth must be 0 or more"
    X, y = as_table(X, y)
    grown = grow(X, y, depth)
    return lambda rows: grown(as_points(rows, X))


def grow(X: Floats, y: Ints, depth: int) -> Scoring:
    go_on = depth > 0 and y.min() < y.max()
    question = best_question(X, y) if go_on else None
    if question is None:  # a leaf
        return lambda rows: np.full(len(rows), vote(y))
    j, cut = question
    low = X[:, j] <= cut
    yes = grow(X[low], y[low], depth - 1)
    no = grow(X[~low], y[~low], depth - 1)
    return lambda rows: np.where(rows[:, j] <= cut, yes(rows), no(rows))
