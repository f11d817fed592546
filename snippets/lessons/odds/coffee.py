"""Coffee does nothing, but gets a weight when study is left out.

Output:
    weight of coffee
    study left out:  0.60
    study included:  0.04
"""

import numpy as np

from boundaries import fit
from lessons.odds.students import X, y

study, sleep = X.T  # the two columns
# Cups depend on study, and play no part in y.
rng = np.random.RandomState(0)
cups = rng.poisson(study / 2)

table = np.column_stack([cups, sleep, study])
without = fit(table[:, :2], y)  # no study
full = fit(table, y)

print("weight of coffee")
print(f"study left out: {without.w[0]:5.2f}")
print(f"study included: {full.w[0]:5.2f}")
