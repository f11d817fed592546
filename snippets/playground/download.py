"""Refit a model from the Decision Boundaries playground. Needs NumPy."""

import numpy as np

from playground.pipeline import report

# The page puts its own values in place of these.
NAMES = ["x₁", "x₂", "class 0", "class 1"]
DEGREE = 1
PENALTY = 1.0
THRESHOLD = 0.5
ROWS = [[0, 0, 0], [1, 1, 1]]

table = np.array(ROWS, dtype=float)
print("features {!a} and {!a}, classes {!a} and {!a}".format(*NAMES))
report(table[:, :2], table[:, 2].astype(int), DEGREE, PENALTY, THRESHOLD)
