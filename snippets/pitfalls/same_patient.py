"""Test on patients' later visits, and then on other patients.

Output:
    wrong: accuracy 0.87
    right: accuracy 0.50
"""

import numpy as np

from boundaries import fit

rng = np.random.RandomState(0)
patient = np.tile(np.arange(100), 2)
usual = rng.normal(size=(100, 60))
X = rng.normal(usual[patient], 0.1)
y = rng.randint(2, size=100)[patient]

by_visit = np.arange(200) < 100
by_patient = patient < 50
ways = {"wrong": by_visit, "right": by_patient}

for name, train in ways.items():
    w, b = fit(X[train], y[train], penalty=1)
    predicted = X[~train] @ w + b >= 0
    share = np.mean(predicted == y[~train])
    print(f"{name}: accuracy {share:.2f}")
