"""Coin flips seem predictable if a patient is on both sides of a split.

Output:
    by row: 0.760
    by patient: 0.427
"""

import numpy as np

from boundaries import (
    accuracy,
    fit,
    folds,
    grouped_folds,
    predict,
)
from lessons.columns.visits import clinic

X, y, patient = clinic(seed=0)
by_row = folds(len(y), k=5, seed=0)
by_patient = grouped_folds(patient, k=5, seed=0)
ways = {"row": by_row, "patient": by_patient}

for name, rounds in ways.items():
    predicted = np.zeros(len(y))
    for seen, held in rounds:
        w, b = fit(X[seen], y[seen], penalty=1)
        predicted[held] = predict(X[held], w, b)
    share = accuracy(y, predicted)
    print(f"by {name}: {share:.3f}")
