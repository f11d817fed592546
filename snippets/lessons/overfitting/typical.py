"""The lesson's fits again, on many fresh samples."""

import numpy as np

from boundaries import (
    accuracy,
    fit,
    polynomial_features,
    predict,
    standardise,
)
from boundaries.data import moons
from lessons.overfitting.degrees import judge, tiny
from lessons.overfitting.three_sets import train, validation


def repeat(degree: int, penalty: float, seed: int) -> float:
    X, y = moons(rows=460, noise=0.3, seed=seed)
    columns = polynomial_features(X, degree)
    scaled = standardise(columns, like=columns[train])
    w, b = fit(scaled[train], y[train], penalty)
    return accuracy(y[validation], predict(scaled[validation], w, b))


samples = 100
seeds = range(100, 100 + samples)
choices = [(1, tiny), (3, tiny), (9, tiny), (9, 0.01)]
ours = [judge(*choice, validation) for choice in choices]
means = [
    np.mean([repeat(*choice, seed) for seed in seeds])
    for choice in choices
]
