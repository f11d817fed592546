"""Fits to resamples of the first students, for the pictures."""

import numpy as np

from boundaries import Model, fit
from lessons.odds.students import X, y

SIZES = (200, 800)
LIMITS = ((0, 12), (0, 12))
AXES = ("hours of study", "hours of sleep")


def refits(n: int, repeats: int) -> list[Model]:
    draws = np.random.RandomState(0).randint(n, size=(repeats, n))
    return [fit(X[rows], y[rows]) for rows in draws]
