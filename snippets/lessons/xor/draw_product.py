"""Draw the boundary of a score with a product in it."""

from boundaries import show
from boundaries.arrays import Floats
from boundaries.data import xor

w3, b = -2, -0.4


def z_of(X: Floats) -> Floats:
    x1, x2 = X[:, 0], X[:, 1]
    z = x1 + x2 + w3 * x1 * x2 + b
    return 4 * z  # only for deeper colours


X, y = xor()
show(X, y, z_of)
