"""Refit a model from the Decision Boundaries playground. Needs NumPy."""

import sys

import numpy as np

from boundaries import SeparationError
from playground.columns import Column, axes_of
from playground.pipeline import logistic, training_rows
from playground.printing import (
    introduce,
    print_counts,
    print_equation,
    print_report,
    say,
)
from playground.remarks import no_best_fit
from playground.reports import report_on_weights
from playground.slices import slices_of

NAMES = ["x₁", "x₂", "class 0", "class 1"]
DEGREE = 1
PENALTY = 1.0
THRESHOLD = 0.5
# Each row holds the two axes, and then the class.
ROWS = [[0, 0, 0], [1, 1, 1]]
# Each further column has a name, any levels, and a value for each row.
FURTHER = [("group", ["a", "b"], "0 1")]
# Where the slice was moved to. It changes only the bias that is printed.
SLICE = {"group": "b"}

table = np.array(ROWS, dtype=float).reshape(-1, 3)
y = table[:, 2].astype(int)
columns = axes_of(table, NAMES) + [
    Column(name, levels, np.array(values.split(), dtype=float))
    for name, levels, values in FURTHER
]
introduce(NAMES, y)
try:
    fitted = logistic(columns, y, training_rows(y), DEGREE, PENALTY)
except SeparationError:
    say(no_best_fit(columns, y, DEGREE))
    sys.exit()
print_equation(
    fitted, slices_of(columns, training_rows(y), fitted), SLICE
)
print_counts(y, fitted.z, THRESHOLD)
print_report(report_on_weights(columns, y, fitted, DEGREE, PENALTY))
