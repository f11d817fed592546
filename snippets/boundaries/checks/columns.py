"""Finding the columns that are to blame: redundant or separating ones."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import Any, ParamSpec, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import ROUNDING, Floats, as_rows
from boundaries.checks.tables import columns_named
from boundaries.separation import SeparationError

REDUNDANT = 1e-7  # a column that the others give this nearly adds nothing
MOST_WORK = 2e7  # rows × columns², past which a search is too slow

FitArguments = ParamSpec("FitArguments")
FitResult = TypeVar("FitResult")


def check_not_redundant(X: ArrayLike) -> None:
    """Columns of which none is constant, or follows from the others."""
    rows = as_rows(X)
    if len(rows) <= rows.shape[1]:
        raise ValueError("X needs more rows than columns")
    undetermined = "so the weights are not determined: drop"
    is_constant = np.ptp(rows, axis=0) <= ROUNDING * abs(rows[0])
    for j in np.flatnonzero(is_constant):
        raise ValueError(
            f"{columns_named([j], X)} is constant, {undetermined} it"
        )
    centred = rows - rows.mean(axis=0)
    centred /= abs(centred).max(axis=0)
    R = np.linalg.qr(centred / np.linalg.norm(centred, axis=0)).R
    # R's diagonal has what each column adds to those before it.
    for j in np.flatnonzero(abs(R.diagonal()) < REDUNDANT):
        recipe = np.linalg.solve(R[:j, :j], R[:j, j])
        used = np.flatnonzero(abs(recipe) > REDUNDANT)
        raise ValueError(
            f"{columns_named([j], X)} follows from "
            f"{columns_named(used, X)}, {undetermined} one of them"
        )


class SeparationCause:
    """Why a fit failed. Finding out takes many more fits, so it waits
    until the message is read."""

    def __init__(self, fit: Callable[..., Any], given: dict[str, Any]):
        self.fit, self.given = fit, given
        self.rows: Floats = as_rows(given["X"]).copy()

    def separate(self, columns: list[int]) -> bool:
        try:
            self.fit(**self.given | {"X": self.rows[:, columns]})
        except ValueError as error:
            return isinstance(error, SeparationError)
        return False

    def culprits(self) -> list[int]:
        """A column that separates alone, or a set with none to spare."""
        every = list(range(self.rows.shape[1]))
        for j in every:
            if self.separate([j]):
                return [j]
        needed = every
        for j in every if self.rows.size * len(every) < MOST_WORK else []:
            rest = [other for other in needed if other != j]
            if rest and self.separate(rest):
                needed = rest
        return needed

    def __str__(self) -> str:
        culprits = self.culprits()
        by = columns_named(culprits, self.given["X"])
        if len(culprits) > 10:
            by = f"{len(culprits)} columns together"
        return (
            f"the classes are separated by {by}, so no finite best fit "
            "exists. First suspect a leak: a column made from the label, "
            "or recorded after it. Then look for a category with only "
            "one outcome. If it is neither, add a penalty, such as "
            "penalty=1.0"
        )

    def __repr__(self) -> str:
        return repr(str(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)  # another process gets just the words


def naming_separation(
    fit: Callable[FitArguments, FitResult],
) -> Callable[FitArguments, FitResult]:
    """Has a fit's `SeparationError` say which columns cause it."""

    @wraps(fit)
    def named_fit(
        *args: FitArguments.args, **more: FitArguments.kwargs
    ) -> FitResult:
        try:
            return fit(*args, **more)
        except SeparationError:
            given = signature(fit).bind(*args, **more).arguments
            raise SeparationError(
                SeparationCause(fit, dict(given))
            ) from None

    return named_fit
