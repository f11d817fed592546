"""Five made-up patterns, and fresh samples of each."""

import numpy as np

from boundaries.arrays import Floats, Ints
from boundaries.data import clusters, ring, xor

SEED = 0  # of the sample in the pictures
ROWS = 80  # to train on
HELD_OUT = 1000
STRETCH = 100
FAR_OFF = 60

Table = tuple[Floats, Ints]


def diagonal(rows: int, seed: int) -> Table:
    return clusters(rows, gap=3, seed=seed)


def noisy_ring(rows: int, seed: int) -> Table:
    X, y = ring(rows, noise=0.25, seed=seed)
    return 2 * X, y


def noisy_xor(rows: int, seed: int) -> Table:
    corners, labels = xor()
    which = np.arange(rows) % 4
    nudges = np.random.RandomState(seed).normal(0, 0.9, (rows, 2))
    return 3.6 * (corners[which] - 0.5) + nudges, labels[which]


PATTERNS = {
    "Ring": noisy_ring,
    "XOR": noisy_xor,
    "Diagonal": diagonal,
    "Rescaled": diagonal,
    "Far-off point": diagonal,
}


def sample(name: str, seed: int) -> tuple[Table, Table]:
    """Training rows, and held-out rows."""
    X, y = PATTERNS[name](ROWS, seed)
    X_held, y_held = PATTERNS[name](HELD_OUT, seed + 1000)
    if name == "Rescaled":
        X[:, 1] *= STRETCH
        X_held[:, 1] *= STRETCH
    if name == "Far-off point":
        X, y = np.vstack([X, [FAR_OFF, 0]]), np.append(y, 0)
    return (X, y), (X_held, y_held)
