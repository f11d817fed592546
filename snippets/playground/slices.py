"""Where the picture can be cut along each further column."""

from typing import TypedDict

import numpy as np

from boundaries.arrays import Floats, Ints
from playground.columns import Column, level_counts
from playground.pipeline import LogisticFit

MOST_STOPS = 101


class Slice(TypedDict):
    """A further column only adds to the score: a shift for each stop."""

    name: str
    isCategory: bool
    stops: list[str]
    shifts: list[float]
    start: int


def words_for(column: Column, values: Floats) -> list[str]:
    """Levels, or numbers with the fewest digits that tell them apart."""
    if column.levels is not None:
        return [column.levels[int(value)] for value in values]
    are_whole = np.array_equal(values, values.round())
    for digits in range(15 if are_whole else 4, 18):
        words = [str(float(f"{v:.{digits}g}")) for v in values]
        if len(set(words)) == len(words):
            break
    return [word.removesuffix(".0").replace("-", "−") for word in words]


def stops_of(column: Column, rows: Ints) -> tuple[Ints, int]:
    """A row that stands for each stop, and the stop to start at.

    A category starts at its reference level. A number stops at each of
    its values, or at its percentiles, and starts at its median.
    """
    order = np.argsort(column.values)
    values = column.values[order]
    firsts = np.flatnonzero(np.append(True, np.diff(values) > 0))
    start = values[len(values) // 2]
    if column.levels is not None:
        start = level_counts(column, rows).argmax()
    elif len(firsts) > MOST_STOPS:
        marks = np.linspace(0, len(values) - 1, MOST_STOPS) + 0.5
        percentiles = values[marks.astype(int)]
        firsts = np.unique(np.searchsorted(values, percentiles))
    return order[firsts], int(abs(values[firsts] - start).argmin())


def slices_of(
    columns: list[Column], rows: Ints, fitted: LogisticFit
) -> list[Slice]:
    slices = []
    for j, column in enumerate(columns[2:], 2):
        examples, start = stops_of(column, rows)
        own = fitted.owners == j
        shifts = fitted.features[examples][:, own] @ fitted.model.w[own]
        slices.append(
            Slice(
                name=column.name,
                isCategory=column.levels is not None,
                stops=words_for(column, column.values[examples]),
                shifts=shifts.tolist(),
                start=start,
            )
        )
    return slices
