"""Checks on columns of categories, and on how rows are to be dealt."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from boundaries.checks.tables import MISSING_CELL, cell_flaw

MOST_LEVELS = 1000


def check_categories(values: ArrayLike, name: str) -> None:
    """One flat column of text or numbers, with none missing."""
    cells = np.array(values, dtype=object)
    if cells.ndim != 1 or len(cells) == 0:
        raise ValueError(
            f"{name} must be one flat column, as in table['city'], "
            f"not shape {cells.shape}"
        )
    cells[getattr(values, "recordmask", False)] = None
    distinct = set(cells)
    # A word such as "None" may be a real category.
    words = {cell for cell in distinct if isinstance(cell, str) and cell}
    for cell in distinct - words:
        if cell_flaw(cell, "") == MISSING_CELL:
            row = [str(each) for each in cells].index(str(cell))
            raise ValueError(
                f"{name}, row {row}, has a missing value: drop its row, "
                "or give it a category such as 'unknown'"
            )
    if words and words != distinct:
        raise ValueError(f"{name} mixes text with numbers")


def check_levels(values: Any, levels: list[object]) -> None:
    """Values that are all among the levels, which are not too many."""
    if len(levels) > MOST_LEVELS:
        raise ValueError(
            f"there are {len(levels)} levels, and the limit is "
            f"{MOST_LEVELS}: is this column an ID, or a measurement?"
        )
    for value in sorted(set(np.asarray(values).tolist()) - set(levels)):
        raise ValueError(
            f"{value!r} is not among the training rows' levels, "
            f"{levels!r:.200}, so no weight was learnt for it"
        )


def check_count(value: object, name: str, low: int, high: float) -> None:
    """A whole number within a range."""
    if not isinstance(value, (int, np.integer)):
        advice = {
            "rows": ": pass len(y)",
            "held_out": ": for a fifth of the rows, pass rows // 5",
        }.get(name, "")
        given = "a table or list" if np.iterable(value) else repr(value)
        raise ValueError(
            f"{name} must be a whole number, not {given}{advice}"
        )
    if not low <= value <= high:
        span = f"{low} to {high}" if high < np.inf else f"{low} up"
        raise ValueError(f"{name} must be from {span}, not {value}")


def check_shuffle(rows: int, seed: int) -> None:
    check_count(rows, "rows", 2, np.inf)
    check_count(seed, "seed", 0, 2**32 - 1)
