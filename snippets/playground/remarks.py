"""What a table's owner should know before trusting a fit to it."""

from collections.abc import Iterable, Iterator

import numpy as np

from boundaries import auc, fit
from boundaries.arrays import Floats, Ints
from boundaries.checks.columns import SeparationCause
from playground.columns import CURVED, Column, features_of, level_counts
from playground.judging import sampled_rows
from playground.pipeline import training_rows

TELLING = 0.95  # the AUC at which a column nearly gives the outcome away
FEWEST_TO_TELL = 10  # rows of each class, below which luck could do it
# The share of a feature's variance that those before it leave over.
EXACTLY, NEARLY = 1e-10, 0.01
MOST_LISTED = 5
LEAK = "a leak: a column made from the outcome, or recorded after it"
TOO_FEW_VALUES = (
    "The axes have too few different values for this degree, so some of "
    "their powers are redundant."
)


def listed(items: Iterable[str], joint: str = "and") -> str:
    *others, last = items
    if len(others) > MOST_LISTED:
        last = f"{len(others) + 1 - MOST_LISTED} more"
        others = others[:MOST_LISTED]
    return f"{', '.join(others)} {joint} {last}" if others else last


def named(owners: Iterable[int], columns: list[Column]) -> str:
    return listed(
        "the axes’ powers" if j == CURVED else f"“{columns[j].name}”"
        for j in dict.fromkeys(owners)
    )


def levels_where(column: Column, wanted: np.ndarray) -> list[str]:
    levels = column.levels or []
    return [f"“{levels[k]}”" for k in np.flatnonzero(wanted)]


def auc_alone(column: Column, y: Ints, rows: Ints) -> float:
    """How well one column ranks these rows, in its better direction."""
    z = column.values[rows]
    if column.levels is not None:
        counts = level_counts(column, rows)
        if 2 * np.count_nonzero(counts) > np.bincount(y[rows]).min():
            return 0.5  # so many levels could match any outcome
        ones = level_counts(column, rows[y[rows] == 1])
        z = (ones / np.maximum(counts, 1))[z.astype(int)]
    area = auc(y[rows], z)
    return max(area, 1 - area)


def giveaways(columns: list[Column], y: Ints) -> Iterator[str]:
    rows = sampled_rows(y)
    if np.bincount(y[rows]).min() < FEWEST_TO_TELL:
        return
    aucs = np.array([auc_alone(column, y, rows) for column in columns])
    telling = [
        f"“{columns[j].name}” (AUC {aucs[j]:.3f})"
        for j in np.argsort(-aucs, kind="stable")
        if aucs[j] >= TELLING
    ]
    if telling:
        each = "each of " if len(telling) > 1 else ""
        yield (
            f"By itself, {each}{listed(telling)} nearly gives the "
            f"outcome away. On a real table, check for {LEAK}."
        )


def unseen_levels(columns: list[Column], y: Ints) -> Iterator[str]:
    rows, every = training_rows(y), np.arange(len(y))
    for column in (c for c in columns if c.levels is not None):
        unseen = level_counts(column, rows) == 0
        held = level_counts(column, every) * unseen
        if levels := levels_where(column, held):
            yield (
                f"Only held-out rows have {listed(levels)} in "
                f"“{column.name}”, so no weight was learnt for them. "
                "They are scored as the training rows’ average level."
            )


def one_sided_levels(columns: list[Column], y: Ints) -> Iterator[str]:
    """Levels whose training rows are all of one class."""
    rows = training_rows(y)
    for column in (c for c in columns if c.levels is not None):
        zeros = level_counts(column, rows[y[rows] == 0])
        ones = level_counts(column, rows[y[rows] == 1])
        if levels := levels_where(column, (zeros == 0) != (ones == 0)):
            yield f"“{column.name}” (only one class has {listed(levels)})"


def lone_culprits(columns: list[Column], y: Ints) -> list[str]:
    """The columns, and levels, that separate the classes unaided."""
    rows = training_rows(y)
    numbers = [
        f"“{column.name}”"
        for column in columns
        if column.levels is None and auc_alone(column, y, rows) == 1
    ]
    return [*numbers, *one_sided_levels(columns, y)]


def separated_by(culprits: str) -> str:
    return (
        f"The training rows’ classes are separated by {culprits}. "
        f"On a real table, first suspect {LEAK}."
    )


def no_best_fit(columns: list[Column], y: Ints, degree: int) -> str:
    """Why a fit with no penalty failed, and what to do."""
    rows = training_rows(y)
    culprits = lone_culprits(columns, y)
    if not culprits:
        features, owners = features_of(columns, degree, rows)
        cause = SeparationCause(fit, {"X": features[rows], "y": y[rows]})
        culprits = [named(owners[cause.culprits()], columns)]
    return (
        f"{separated_by(listed(culprits))} If there is none, add a "
        "penalty: without one there is no best fit."
    )


def separation(columns: list[Column], y: Ints, z: Floats) -> list[str]:
    """Signs that only the penalty keeps these scores finite."""
    rows = training_rows(y)
    culprits = lone_culprits(columns, y)
    zeros, ones = z[rows][y[rows] == 0], z[rows][y[rows] == 1]
    if not culprits and zeros.max() < ones.min():
        culprits = [f"{named(range(len(columns)), columns)} together"]
    finite = "Only the penalty keeps the weights finite."
    return (
        [f"{separated_by(listed(culprits))} {finite}"] if culprits else []
    )


def redundancies(
    columns: list[Column], features: Floats, owners: Ints
) -> dict[str, bool]:
    """Remarks on columns that add little, with True if it is nothing.

    Each feature is predicted by least squares from those before it.
    """
    centred = features - features.mean(axis=0)
    products = centred.T @ centred
    varies = np.ptp(features, axis=0) > EXACTLY
    sizes = np.sqrt(np.where(varies, products.diagonal(), 1))
    alike = products / np.outer(sizes, sizes)
    found = {
        f"“{column.name}” is the same in every training row.": True
        for j, column in enumerate(columns)
        if not varies[owners == j].any()
    }
    kept: list[int] = []
    for i, j in enumerate(owners):
        if not varies[i]:
            found |= {TOO_FEW_VALUES: True} if j == CURVED else {}
            continue
        recipe = np.linalg.solve(alike[kept][:, kept], alike[kept, i])
        left = 1 - recipe @ alike[kept, i]
        used = abs(recipe) > (1e-4 if left < EXACTLY else 0.1)
        sources = [other for other in owners[kept][used] if other != j]
        if left < EXACTLY and j == CURVED:
            found[TOO_FEW_VALUES] = True
        elif left < EXACTLY:
            found[
                f"{named([j], columns)} is redundant: it follows from "
                f"{named(sources, columns)}, so their weights can’t be "
                "told apart. Leave one of them out."
            ] = True
        elif left < NEARLY and j != CURVED and sources:
            found[
                f"{named([j], columns)} is nearly redundant: it almost "
                f"follows from {named(sources, columns)}, so each of "
                "their weights means little by itself."
            ] = False
        if left >= EXACTLY:
            kept.append(i)
    return found
