"""Gradient descent for a network, from a random start."""

import numpy as np

from boundaries.arrays import Floats, Ints
from lessons.networks.backpropagation import (
    slopes,
)
from lessons.networks.network import Network


def train(
    X: Floats,
    y: Ints,
    units: int,
    seed: int = 0,
    rate: float = 1,
    steps: int = 2000,
) -> list[Network]:
    """Every network on the way downhill."""
    rng = np.random.RandomState(seed)
    W = rng.normal(size=(X.shape[1], units))
    w = rng.normal(size=units)
    c, b = np.zeros(units), 0.0
    path = [Network(W, c, w, b)]
    for _ in range(steps):
        slope = slopes(X, y, path[-1])
        W = W - rate * slope.W
        c = c - rate * slope.c
        w = w - rate * slope.w
        b = b - rate * slope.b
        path.append(Network(W, c, w, b))
    return path
