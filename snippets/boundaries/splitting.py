"""Setting rows aside, to judge a model on points it has not seen."""

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Ints
from boundaries.checks.categories import (
    check_categories,
    check_count,
    check_shuffle,
)

# For each round, the row numbers to fit on and those to hold out.
Rounds = list[tuple[Ints, Ints]]


def split(rows: int, held_out: int, seed: int) -> tuple[Ints, Ints]:
    """Shuffle the row numbers into (training rows, held-out rows).

    >>> split(rows=5, held_out=2, seed=0)
    (array([1, 3, 4]), array([2, 0]))
    """
    check_shuffle(rows, seed)
    check_count(held_out, "held_out", 1, rows - 1)
    order = np.random.RandomState(seed).permutation(rows)
    return order[held_out:], order[:held_out]


def folds(rows: int, k: int, seed: int) -> Rounds:
    """Make k splits in which every row is held out exactly once.

    >>> for train, held_out in folds(rows=6, k=3, seed=0):
    ...     print(train, held_out)
    [1 3 0 4] [5 2]
    [5 2 0 4] [1 3]
    [5 2 1 3] [0 4]
    """
    check_shuffle(rows, seed)
    check_count(k, "k", 2, rows)
    order = np.random.RandomState(seed).permutation(rows)
    parts = np.array_split(order, k)
    return [(order[~np.isin(order, part)], part) for part in parts]


def rounds_of(fold: Ints, k: int) -> Rounds:
    """The rounds, given each row's fold."""
    rows = np.arange(len(fold))
    return [(rows[fold != f], rows[fold == f]) for f in range(k)]


def balanced_folds(y: ArrayLike, k: int, seed: int) -> Rounds:
    """Make k folds, of which each gets its share of every class.

    Others call these stratified folds. Use them when a class is rare.

    >>> y = np.array([0, 0, 0, 0, 1, 1])
    >>> [y[held_out] for _, held_out in balanced_folds(y, k=2, seed=0)]
    [array([0, 0, 1]), array([0, 0, 1])]
    """
    check_categories(np.squeeze(y), "y")
    check_shuffle(np.size(y), seed)
    check_count(k, "k", 2, np.size(y))
    luck = np.random.RandomState(seed).permutation(np.size(y))
    order = np.lexsort([luck, np.ravel(y)])  # by class, and then by luck
    return rounds_of(np.argsort(order) % k, k)  # dealt out like cards


def grouped_folds(groups: ArrayLike, k: int, seed: int) -> Rounds:
    """Make k folds, holding out the rows of each group together.

    `groups` names each row's patient, nest or week. The largest groups
    are placed first, each in the fold that has the fewest rows so far.

    >>> nests = ["a", "a", "a", "b", "b", "c"]
    >>> [held_out for _, held_out in grouped_folds(nests, k=2, seed=0)]
    [array([0, 1, 2]), array([3, 4, 5])]
    """
    check_categories(groups, "groups")
    _, group = np.unique(groups, return_inverse=True)
    sizes = np.bincount(group)
    check_shuffle(len(group), seed)
    check_count(k, "k, at most the number of groups,", 2, len(sizes))
    luck = np.random.RandomState(seed).permutation(len(sizes))
    fold, filled = np.zeros_like(sizes), np.zeros(k)
    for g in np.lexsort([luck, -sizes]):
        fold[g] = filled.argmin()
        filled[fold[g]] += sizes[g]
    return rounds_of(fold[group], k)
