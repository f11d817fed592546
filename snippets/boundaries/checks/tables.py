"""Checks that a table, or a column, holds numbers."""

from collections.abc import Iterable
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats

MISSING_CELL = "a missing value (NaN): drop its row, or fill it in"
NOT_TEXT = "mend it, or if it is a category, use one_hot"
NOT_A_LABEL = (
    "compare it, as in y == 'yes', or number several classes with "
    "np.unique(y, return_inverse=True)[1]"
)


def columns_named(columns: Iterable[SupportsIndex], X: object) -> str:
    """Columns by their numbers from 0, or by a data frame's names.

    >>> columns_named([0, 2, 5], X=[])
    'columns 0, 2 and 5'
    """
    names = getattr(X, "columns", None)
    *others, last = (
        f"{j}" if names is None else repr(names[j]) for j in columns
    )
    if others:
        return f"columns {', '.join(others)} and {last}"
    return f"column {last}"


def cell_flaw(cell: Any, remedy_for_text: str) -> str:
    """Why this is not a number, and what to do. Empty if it is one."""
    if cell is np.ma.masked or str(cell) in ("None", "NaT", "<NA>", ""):
        return MISSING_CELL
    if np.asarray(cell).dtype.kind in "mM" or hasattr(cell, "isoformat"):
        return f"a time, {cell}: count it in days or years instead"
    try:
        return MISSING_CELL if np.isnan(float(str(cell * 1))) else ""
    except (TypeError, ValueError):
        return f"{str(cell)!r:.40}, not a number: {remedy_for_text}"


def plain_numbers(values: Any) -> Floats | None:
    """The values, if NumPy's floats would be the whole truth about them.

    It would turn a missing date into a huge number, and ignore a mask.
    """
    parts = values if isinstance(values, (list, tuple)) else [values]
    kinds = set(map(type, parts))
    has_masks = any(hasattr(kind, "recordmask") for kind in kinds)
    if has_masks and any(map(np.ma.is_masked, parts)):
        return None
    array = np.asarray(values)
    kinds = {array.dtype.type}
    if array.dtype == object:
        kinds = set(map(type, array.flat))
    if kinds & {np.datetime64, np.timedelta64, np.complex128}:
        return None
    try:
        numbers = array.astype(float, copy=False)
    except (TypeError, ValueError):
        return None
    return None if np.isnan(numbers).any() else numbers


def check_cells(values: Any, name: str, remedy_for_text: str) -> None:
    """Refuse the first cell that is not a number, saying where it is."""
    try:
        if plain_numbers(values) is not None:
            return
    except ValueError:
        raise ValueError(
            f"{name} must be rows of numbers, all of the same length"
        ) from None
    is_list = isinstance(values, (list, tuple))
    rows = values if is_list else np.atleast_1d(np.asanyarray(values))
    for i, row in enumerate(rows):
        for j, cell in enumerate(row if np.ndim(row) else [row]):
            if flaw := cell_flaw(cell, remedy_for_text):
                place = f"row {i}"
                if np.ndim(row):
                    place += f", {columns_named([j], values)}"
                raise ValueError(f"{name}, {place}, has {flaw}")
    raise ValueError(f"{name} must hold numbers")


def check_points(X: ArrayLike) -> None:
    """Numbers, with none missing."""
    check_cells(X, "X", NOT_TEXT)
    kinds = getattr(X, "dtypes", [])  # a data frame's, or a series' one
    for j, kind in enumerate(kinds if np.iterable(kinds) else [kinds]):
        if str(kind) == "category":
            column = columns_named([j], X)
            raise ValueError(
                f"X, {column}, holds categories: use one_hot"
            )


def check_rows(X: ArrayLike) -> None:
    """One row of finite numbers per point, or a flat list of them."""
    check_points(X)
    rows = np.asarray(X, dtype=float)
    if rows.ndim not in (1, 2) or len(rows) == 0:
        shape = rows.shape
        raise ValueError(f"X needs one row per point, not shape {shape}")
    if np.isinf(rows).any():
        i, j = np.argwhere(np.isinf(rows.reshape(len(rows), -1)))[0]
        raise ValueError(
            f"X, row {i}, {columns_named([j], X)}, has infinity: was "
            "something divided by 0?"
        )


def check_same_order(one: object, other: object, labels: str) -> None:
    """Data frames are matched by position, so their labels must agree.

    `labels` is "index", for rows, or "columns".
    """
    ours, theirs = (getattr(x, labels, None) for x in (one, other))
    if not hasattr(ours, "equals") or not hasattr(theirs, "equals"):
        return
    if not np.array_equal(np.asarray(ours), np.asarray(theirs)):
        raise ValueError(
            f"the two tables differ in their {labels}: put them in the "
            "same order, or if they already are, pass .to_numpy()"
        )


def check_column(values: ArrayLike, name: str) -> None:
    """One number per point, in a flat list or a column."""
    check_cells(values, name, NOT_A_LABEL if name == "y" else "mend it")
    flat = np.squeeze(values)
    if flat.ndim > 1:
        raise ValueError(f"{name} has shape {flat.shape}, not one column")
    if flat.size == 0:
        raise ValueError(f"{name} is empty")
