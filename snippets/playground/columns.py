"""A table's columns, as the features that a model takes."""

from typing import NamedTuple

import numpy as np

from boundaries import one_hot, polynomial_features, standardise
from boundaries.arrays import Floats, Ints

CURVED = -1  # the owner of each power or product of the two axes


class Column(NamedTuple):
    """For a category, each value is a position in `levels`."""

    name: str
    levels: list[str] | None
    values: np.ndarray


def axes_of(X: Floats, names: list[str]) -> list[Column]:
    """The two columns that come first in every list of them."""
    return [Column(names[j], None, X[:, j]) for j in (0, 1)]


def level_counts(column: Column, rows: Ints) -> Ints:
    """How many of these rows have each level."""
    found = column.values[rows].astype(int)
    return np.bincount(found, minlength=len(column.levels or []))


def coded(column: Column, rows: Ints) -> Floats:
    """Numbers as they are, and a category as 0/1 columns.

    The reference is the commonest level in the training `rows`. A level
    that they lack can have no weight, so it gets their average.
    """
    if column.levels is None:
        return column.values[:, None]
    counts = level_counts(column, rows)
    seen = np.flatnonzero(counts)
    known = one_hot(seen, reference=int(counts.argmax()))
    codes = np.tile(counts[seen] @ known / len(rows), (len(counts), 1))
    codes[seen] = known
    return np.asarray(codes[column.values.astype(int)])


def standardised(column: Column, rows: Ints) -> Floats:
    """Coded, and then measured against the training `rows`."""
    X = coded(column, rows)
    return standardise(X, like=X[rows])


def features_of(
    columns: list[Column], degree: int, rows: Ints
) -> tuple[Floats, Ints]:
    """Every row's features, and the column that owns each feature.

    Only the two axes are raised to powers.
    """
    across, up, *further = (standardised(c, rows) for c in columns)
    plane = polynomial_features(np.hstack([across, up]), degree)
    owners = [0, 1] + [CURVED] * (plane.shape[1] - 2)
    for j, part in enumerate(further, 2):
        owners += [j] * part.shape[1]
    return np.hstack([plane, *further]), np.array(owners)
