"""Refit a model from the Decision Boundaries playground. Needs NumPy."""

import numpy as np

from playground.columns import axes_of
from playground.models import WITHOUT_PROBABILITIES, learner_for
from playground.pipeline import training_rows
from playground.printing import introduce, print_counts, print_report
from playground.reports import report_on

NAMES = ["x₁", "x₂", "class 0", "class 1"]
MODEL = "tree"
SETTING = 1
THRESHOLD = 0.5
# Each row holds the two axes, and then the class.
ROWS = [[0, 0, 0], [1, 1, 1]]

table = np.array(ROWS, dtype=float).reshape(-1, 3)
y = table[:, 2].astype(int)
columns = axes_of(table, NAMES)
introduce(NAMES, y)
learner = learner_for(MODEL, SETTING)
z = learner(columns, y, training_rows(y))
print("model", MODEL, SETTING)
print_counts(y, z, THRESHOLD, has_loss=MODEL not in WITHOUT_PROBABILITIES)
print_report(report_on(columns, y, z, learner))
