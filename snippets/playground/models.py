"""The other models that the lessons teach, on the two axes."""

from collections.abc import Callable

import numpy as np

from boundaries import score, standardise
from boundaries.arrays import Floats, Ints
from lessons.networks.network import scorer
from lessons.networks.training import train
from lessons.other_models.neighbours import neighbours
from lessons.other_models.table import Scoring
from lessons.other_models.tree import tree
from lessons.other_models.widest_margin import widest_line
from playground.columns import Column
from playground.judging import Learner
from playground.pipeline import without_noise


def margin(X: Floats, y: Ints, penalty: float) -> Scoring:
    """Where classes overlap, the best weights can be 0.

    The solver leaves a trace of them, which must not rank the rows.
    """
    w, b = widest_line(X, y, penalty)
    w[np.abs(w) < 1e-5] = 0
    return lambda points: score(points, w, b)


def network(X: Floats, y: Ints, units: int) -> Scoring:
    """At a rate of 1 it can bounce, and end where rounding decides."""
    return scorer(train(X, y, units, rate=0.5)[-1])


# Each takes rows, their labels and its one setting.
MODELS: dict[str, Callable[..., Scoring]] = {
    "neighbours": neighbours,
    "tree": tree,
    "margin": margin,
    "network": network,
}
WITHOUT_PROBABILITIES = ["margin"]


def points_of(columns: list[Column]) -> Floats:
    return np.column_stack([column.values for column in columns])


def other_model(
    columns: list[Column], y: Ints, rows: Ints, name: str, setting: float
) -> Scoring:
    """Learns from these rows, and scores points in the table's units."""
    X = points_of(columns)[rows]
    z_of = MODELS[name](standardise(X), y[rows], setting)
    return lambda points: without_noise(z_of(standardise(points, like=X)))


def learner_for(name: str, setting: float) -> Learner:
    def learner(columns: list[Column], y: Ints, rows: Ints) -> Floats:
        z_of = other_model(columns, y, rows, name, setting)
        return z_of(points_of(columns))

    return learner
