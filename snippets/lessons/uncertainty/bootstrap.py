"""Refit to resamples of 200 students, and see how the weights vary.

Output:
    weights: [0.86 0.48]
    errors:  [0.12 0.13]
"""

import numpy as np

from boundaries import fit
from lessons.odds.students import X, y

n, repeats = 200, 100
rng = np.random.RandomState(0)
weights = []
for _ in range(repeats):
    # Row numbers below n, with repeats.
    rows = rng.randint(n, size=n)
    weights.append(fit(X[rows], y[rows]).w)

errors = np.std(weights, axis=0)
w, b = fit(X[:n], y[:n])
print("weights:", w.round(2))
print("errors: ", errors.round(2))
