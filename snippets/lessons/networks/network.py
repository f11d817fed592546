"""A network with one hidden layer: its weights, and its scores."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from boundaries.arrays import Floats


class Network(NamedTuple):
    W: np.ndarray  # a column per unit
    c: np.ndarray  # a bias per unit
    w: np.ndarray  # last layer's weights
    b: float  # and its bias


def hidden(X: Floats, net: Network) -> Floats:
    """The new features: a column per unit."""
    z: Floats = X @ net.W + net.c
    return np.tanh(z)


def scorer(
    net: Network,
) -> Callable[[Floats], Floats]:
    """A function from rows to scores."""
    w, b = net.w, net.b
    return lambda X: hidden(X, net) @ w + b
