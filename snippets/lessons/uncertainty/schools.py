"""Fresh samples from the exam model, whose true weights we know."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from boundaries import fit, standard_errors
from boundaries.arrays import Floats, Ints
from lessons.odds.students import students

SAMPLES, ROWS = 1000, 200
TRUE_WEIGHT = 0.8  # of study


def schools() -> Iterator[tuple[Floats, Ints]]:
    for seed in range(100, 100 + SAMPLES):
        yield students(ROWS, seed)


def first_weight(X: Floats, y: Ints, penalty: float = 0) -> Floats:
    """The weight of the first column, and its standard error."""
    w, b = fit(X, y, penalty)
    return np.array([w[0], standard_errors(X, w, b)[0]])


def catches(estimates: ArrayLike, truth: float) -> Ints:
    """1 for each weight and error whose 95% interval holds the truth."""
    weights, errors = np.transpose(estimates)
    caught: Ints = (abs(weights - truth) <= 1.96 * errors).astype(int)
    return caught
