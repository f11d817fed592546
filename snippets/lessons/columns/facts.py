"""Numbers that the lesson quotes."""

import numpy as np

from boundaries import (
    accuracy,
    fit,
    folds,
    grouped_folds,
    predict,
)
from boundaries.arrays import Floats, Ints
from boundaries.splitting import Rounds
from lessons.columns.add_species import X, sizes
from lessons.columns.complete_rows import birds, keep, mass, y
from lessons.columns.visits import clinic


def coded(*order: str) -> float:
    """The training accuracy with the species as 0, 1 and 2."""
    rows = np.c_[sizes, [order.index(name) for name in birds["species"]]]
    return accuracy(y, predict(rows, *fit(rows, y)))


def cross_validate(
    X: Floats, y: Ints, rounds: Rounds, judged: Floats, penalty: float = 0
) -> float:
    """Fit to rows of `X`, and judge on the other rows of `judged`."""
    said = np.zeros(len(y))
    for train, held in rounds:
        model = fit(X[train], y[train], penalty)
        said[held] = predict(judged[held], *model)
    return accuracy(y, said)


def with_tags(seed: int) -> list[float]:
    """Accuracy with no tag column, with one, and before any tagging."""
    slips = np.random.default_rng(seed).random(len(y)) < slip
    tagged, untagged = np.c_[X, y != slips], np.c_[X, np.zeros(len(y))]
    rounds = folds(len(y), 5, seed)
    return [
        cross_validate(fitted, y, rounds, judged, penalty=0.01)
        for fitted, judged in [
            (X, X),
            (tagged, tagged),
            (tagged, untagged),
        ]
    ]


def by_row_and_patient(seed: int) -> list[float]:
    X, y, patient = clinic(seed)
    ways = folds(len(y), 5, seed), grouped_folds(patient, 5, seed)
    return [cross_validate(X, y, rounds, X, penalty=1) for rounds in ways]


complete, dropped, males = keep.sum(), (~keep).sum(), y.sum()
codings = [
    coded("Adelie", "Chinstrap", "Gentoo"),
    coded("Chinstrap", "Adelie", "Gentoo"),
    coded("Adelie", "Gentoo", "Chinstrap"),
]

once, twice = fit(mass, y).w[0], fit(np.c_[mass, mass], y).w

slip, tries = 0.02, 30
tags = np.mean([with_tags(seed) for seed in range(tries)], axis=0)
clinics = np.mean([by_row_and_patient(s) for s in range(tries)], axis=0)
