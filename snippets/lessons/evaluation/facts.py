"""Numbers that the lesson quotes."""

import numpy as np

from boundaries import accuracy, fit, folds, predict
from lessons.evaluation.costly_misses import best, cost, mistakes
from lessons.real_data.prepare import X, test, train, y
from lessons.uncertainty.error_margin import margin_of_error


def cross_validate(seed: int) -> float:
    """The mean accuracy over five folds."""
    shares = [
        accuracy(y[held], predict(X[held], *fit(X[seen], y[seen])))
        for seen, held in folds(len(y), k=5, seed=seed)
    ]
    return float(np.mean(shares))


test_rows = len(test)
one_patient = 1 / len(test)
shuffles = 50
means = [cross_validate(seed) for seed in range(shuffles)]
first_mean = means[0]
range_of_means = [min(means), max(means)]
patients = len(y)
margin = margin_of_error(first_mean, patients)
theory = 1 / (1 + 9)
cheapest, default_cost = cost(best), cost(0.5)
formula_cost = cost(theory)
default_alarms, default_misses = mistakes(train, test, 0.5)
test_malignant = y[test].sum()
