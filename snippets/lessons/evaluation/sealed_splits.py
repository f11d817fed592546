"""The 500 splits and five folds, choosing the columns inside each."""

import numpy as np

from boundaries import accuracy, fit, folds, predict, split
from boundaries.arrays import Ints
from lessons.evaluation.no_peeking import X, best_two, y


def judge(train: Ints, test: Ints) -> float:
    """The test accuracy when no choice has seen the test rows."""
    pair = X[:, best_two(X[train], y[train])]
    w, b = fit(pair[train], y[train])
    return accuracy(y[test], predict(pair[test], w, b))


splits = [split(len(y), held_out=114, seed=seed) for seed in range(500)]
mean = np.mean([judge(*rows) for rows in splits])
over_folds = [
    np.mean([judge(*rows) for rows in folds(len(y), 5, seed)])
    for seed in range(50)
]
over_shuffles = np.mean(over_folds)
