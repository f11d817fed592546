"""How the playground fits: in the build, the page and a download."""

from typing import NamedTuple

import numpy as np

from boundaries import Model, fit, score
from boundaries.arrays import Floats, Ints
from playground.columns import Column, features_of

DECIMALS = 9  # any beyond these differ from one machine to the next


class LogisticFit(NamedTuple):
    """A model, and every row's features and score."""

    model: Model
    features: np.ndarray
    owners: np.ndarray
    z: np.ndarray


def held_out(y: Ints) -> Ints:
    """Every fourth row of each class, so a new row reshuffles nothing."""
    fourths = [np.flatnonzero(y == label)[3::4] for label in (0, 1)]
    return np.sort(np.concatenate(fourths))


def training_rows(y: Ints) -> Ints:
    return np.delete(np.arange(len(y)), held_out(y))


def without_noise(z: Floats) -> Floats:
    """So that scores which should tie do, on any machine."""
    return z.round(DECIMALS)


def logistic(
    columns: list[Column],
    y: Ints,
    rows: Ints,
    degree: int,
    penalty: float,
) -> LogisticFit:
    """Logistic regression, which learns only from these rows."""
    features, owners = features_of(columns, degree, rows)
    w, b = fit(features[rows], y[rows], penalty)
    # A weight that moves no score is a 0 with noise on it.
    reach = np.maximum(features.max(axis=0), -features.min(axis=0))
    w[without_noise(w * reach) == 0] = 0
    b = b if round(b, DECIMALS) else 0.0
    z = without_noise(score(features, w, b))
    return LogisticFit(Model(w, b), features, owners, z)
