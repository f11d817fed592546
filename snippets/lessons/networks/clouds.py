"""XOR with a small cloud of points at each corner, and runs on it."""

import numpy as np

from boundaries.arrays import Floats, Ints
from boundaries.data import xor
from lessons.networks.network import Network
from lessons.networks.training import train

SEEDS = {"A": 3, "B": 9, "C": 0}  # the last gets stuck
LIMITS = ((-0.5, 1.5), (-0.5, 1.5))
HIDDEN_LIMITS = ((-1.25, 1.25), (-1.25, 1.25))


def clouds(each: int = 6) -> tuple[Floats, Ints]:
    corners, labels = xor()
    nudges = np.random.RandomState(5).normal(0, 0.11, (4 * each, 2))
    points = np.tile(corners, (each, 1)) + nudges
    return points.round(2), np.tile(labels, each)


X, y = clouds()


def run_from(start: str) -> list[Network]:
    return train(X, y, units=2, seed=SEEDS[start])
