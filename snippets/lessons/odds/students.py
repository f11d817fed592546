"""Make up students from the exam model, and fit it back.

Output:
    weights: [0.81 0.53]
    bias: -6.20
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
print("weights:", w.round(2))
print(f"bias: {b:.2f}")
