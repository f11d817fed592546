"""The gradient of a network's log loss."""

import numpy as np

from boundaries import sigmoid
from boundaries.arrays import Floats, Ints
from lessons.networks.network import (
    Network,
    hidden,
)


def slopes(
    X: Floats,
    y: Ints,
    net: Network,
) -> Network:
    """The loss's slope along each number."""
    H = hidden(X, net)
    error = sigmoid(H @ net.w + net.b) - y
    blame = np.outer(error, net.w) * (1 - H**2)
    return Network(
        W=X.T @ blame / len(X),
        c=blame.mean(axis=0),
        w=H.T @ error / len(X),
        b=error.mean(),
    )
