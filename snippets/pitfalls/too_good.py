"""Predict "sales above 8" with the sales column, and without.

Output:
    wrong: accuracy 0.985
    right: accuracy 0.740
"""

import numpy as np

from boundaries import fit

rng = np.random.RandomState(0)
adverts = rng.normal(8, 2, size=400)
sales = rng.normal(adverts, 2)
y = sales > 8

leaky = np.column_stack([adverts, sales])
honest = np.column_stack([adverts])
tables = {"wrong": leaky, "right": honest}

for name, X in tables.items():
    w, b = fit(X[:200], y[:200], penalty=1)
    predicted = X[200:] @ w + b >= 0
    share = np.mean(predicted == y[200:])
    print(f"{name}: accuracy {share:.3f}")
