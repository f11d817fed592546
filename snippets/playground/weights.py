"""A fit's weights, in the table's own names and units."""

import math
from typing import NamedTuple

import numpy as np

from boundaries import Model, raw_units, standard_errors
from boundaries.arrays import Floats, Ints
from playground.columns import Column, coded, level_counts
from playground.pipeline import LogisticFit

REACH = 1.959963984540054  # of a 95% interval, in standard errors
LARGEST_POWER = 9  # of ten, in an odds ratio that is worth its digits


class Weight(NamedTuple):
    """`step` is the change that the weight is for. `error` may be NaN."""

    name: str
    step: str
    w: float
    error: float


def steps_of(column: Column, rows: Ints) -> list[str]:
    """Words for each of the columns that `coded` makes."""
    if column.levels is None:
        return ["per unit"]
    counts = level_counts(column, rows)
    reference = counts.argmax()
    return [
        f"{column.levels[k]}, against {column.levels[reference]}"
        for k in np.flatnonzero(counts)
        if k != reference
    ]


def errors_of(fitted: LogisticFit, rows: Ints) -> Floats:
    return standard_errors(fitted.features[rows], *fitted.model)[:-1]


def weights_of(
    columns: list[Column],
    rows: Ints,
    fitted: LogisticFit,
    errors: Floats | None,
    degree: int,
) -> list[Weight]:
    """Above degree 1 the axes have no one weight, and are left out."""
    weights, (w, b) = [], fitted.model
    for j, column in enumerate(columns):
        own = fitted.owners == j
        if not own.any() or (j < 2 and degree > 1):
            continue
        like = coded(column, rows)[rows]
        raw, b = raw_units(Model(w[own], b), like)
        sizes = np.full(len(raw), np.nan)
        if errors is not None:  # an error has its weight's units
            sizes = raw_units(Model(errors[own], 0), like).w
        for each in zip(steps_of(column, rows), raw, sizes, strict=True):
            weights.append(Weight(column.name, *each))
    if degree == 1:
        weights.append(Weight("bias", "", b, np.nan))
    return weights


def ratio_text(w: float) -> str:
    """The odds ratio, with the digits to tell it from 1."""
    if abs(w) > LARGEST_POWER * math.log(10):
        side = "over 1e+" if w > 0 else "under 1e-"
        return f"{side}{LARGEST_POWER:02}"
    zeros = max(0, -math.floor(math.log10(abs(w) or 1)) - 1)
    return f"{math.exp(w):.{min(4 + zeros, 15)}g}"


def in_words(weight: Weight) -> dict[str, str]:
    name, step, w, error = weight
    words = {
        "name": name,
        "step": step,
        "weight": f"{w:.4g}",
        "ratio": ratio_text(w) if step else "",
    }
    if not np.isnan(error):
        low, high = w - REACH * error, w + REACH * error
        words["weights"] = f"{low:.4g} to {high:.4g}"
        words["ratios"] = f"{ratio_text(low)} to {ratio_text(high)}"
    return words
