"""Numbers that the lesson quotes."""

from collections.abc import Callable, Sequence

import numpy as np

from boundaries import fit, score, sigmoid, standard_errors
from boundaries.data import breast_cancer_pair
from lessons.odds.students import X, y
from lessons.uncertainty.error_margin import a, margin_of_error
from lessons.uncertainty.p_values import p_value
from lessons.uncertainty.refits import SIZES
from lessons.uncertainty.schools import (
    ROWS,
    SAMPLES,
    TRUE_WEIGHT,
    first_weight,
)
from lessons.uncertainty.wilson import wilson

sizes, rows, samples, truth = SIZES, ROWS, SAMPLES, TRUE_WEIGHT
everyone = len(y)
SIDES = np.array([-1.96, 1.96])

w, b = fit(X[:rows], y[:rows])
errors = standard_errors(X[:rows], w, b)
interval = w[0] + SIDES * errors[0]
ratio, ratios = np.exp(w[0]), np.exp(interval)

# The coffee of the last lesson, and sleep in a small class.
cups = np.random.RandomState(0).poisson(X[:, 0] / 2)
table = np.column_stack([cups, X[:, 1], X[:, 0]])[:rows]
coffee = first_weight(table, y[:rows])
coffee_p = p_value(*coffee)
tiny = 0.001
assert p_value(*first_weight(table[:, :2], y[:rows])) < tiny
few = 50
few_p = p_value(*first_weight(X[:few, ::-1], y[:few]))

# The made-up report in the exercise about tutoring.
tutor_ratio, tutor_error = 1.5, 0.32
tutor_ratios = tutor_ratio * np.exp(SIDES * tutor_error)
tutor_p = p_value(np.log(tutor_ratio), tutor_error)


def plain(right: int, n: int) -> Sequence[float]:
    give = margin_of_error(right / n, n)
    return right / n - give, right / n + give


def coverage(
    method: Callable[[int, int], Sequence[float]], true: float, n: int
) -> float:
    """The share of simulated tests whose interval holds the truth."""
    tests = np.random.RandomState(0).binomial(n, true, size=20_000)
    low, high = np.transpose([method(right, n) for right in tests])
    return float(np.mean((low <= true) & (true <= high)))


tested = 100
give = margin_of_error(a, tested)
accuracies = plain(round(a * tested), tested)
usual = coverage(plain, a, tested)
high_accuracy, small_test = 0.95, 20
small_plain = coverage(plain, high_accuracy, small_test)
small_wilson = coverage(wilson, high_accuracy, small_test)

sleep_range = X[:rows, 1].min(), X[:rows, 1].max()
tumours, malignant = breast_cancer_pair()
widest, slip = tumours[:, 1].max(), 5000
slip_p = sigmoid(score([0, slip], *fit(tumours, malignant)))
