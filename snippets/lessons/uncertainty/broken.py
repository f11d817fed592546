"""How often 95% intervals hold the truth when an assumption fails."""

import numpy as np

from boundaries import fit, score, sigmoid
from boundaries.arrays import Floats, Ints
from lessons.uncertainty.schools import (
    TRUE_WEIGHT,
    catches,
    first_weight,
    schools,
)

copies, penalty, columns = 4, 30, 20
rng = np.random.RandomState(0)


def repeated(X: Floats, y: Ints) -> Floats:
    return first_weight(X.repeat(copies, axis=0), y.repeat(copies))


def best_noise(X: Floats, y: Ints) -> Floats:
    """Add the column of noise that best matches the model's errors."""
    noise = rng.normal(size=(columns, len(y)))
    gaps = y - sigmoid(score(X, *fit(X, y)))
    best = noise[abs(noise @ gaps).argmax()]
    return first_weight(np.column_stack([best, X]), y)


samples = list(schools())
copied = catches([repeated(X, y) for X, y in samples], TRUE_WEIGHT).mean()
shrunk = catches(
    [first_weight(X, y, penalty) for X, y in samples], TRUE_WEIGHT
).mean()
chosen = catches([best_noise(X, y) for X, y in samples], 0).mean()
