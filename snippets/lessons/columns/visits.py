"""A made-up clinic, whose table has nothing in it to learn.

Output:
    patient: [0 0 0 0 1 1 1 1 2 2 2 2]
    label:   [0 0 0 0 0 0 0 0 1 1 1 1]
"""

import numpy as np

from boundaries.arrays import Floats, Ints

PATIENTS, VISITS, TESTS = 100, 4, 60


def clinic(
    seed: int,
) -> tuple[Floats, Ints, Ints]:
    rng = np.random.default_rng(seed)
    who = np.repeat(range(PATIENTS), VISITS)
    usual = rng.normal(size=(PATIENTS, TESTS))
    coin = rng.integers(2, size=PATIENTS)
    X = rng.normal(usual[who], 0.3)
    return X, coin[who], who


X, y, patient = clinic(seed=0)
print("patient:", patient[:12])
print("label:  ", y[:12])
