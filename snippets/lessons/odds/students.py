"""Make up students from the exam model, and fit it back.

Output:
    study 0.81  sleep 0.53  b -6.20
"""

import numpy as np

from boundaries import fit, score, sigmoid
from boundaries.arrays import Floats, Ints


def students(
    count: int,
    seed: int,
) -> tuple[Floats, Ints]:
    rng = np.random.RandomState(seed)
    study = rng.uniform(0, 8, count)
    sleep = rng.uniform(3, 9, count)
    X = np.column_stack([study, sleep])
    p = sigmoid(score(X, w=[0.8, 0.5], b=-6))
    passed = rng.uniform(size=count) < p
    return X, passed.astype(int)


X, y = students(4000, seed=1)
w, b = fit(X, y)
weights = f"study {w[0]:.2f}  sleep {w[1]:.2f}"
print(f"{weights}  b {b:.2f}")
