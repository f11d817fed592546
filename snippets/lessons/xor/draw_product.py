"""Draw the boundary of a score with a product in it."""

from boundaries import show
from boundaries.arrays import Floats
from boundaries.data import xor


def z_of(X: Floats) -> Floats:
    x1, x2 = X[:, 0], X[:, 1]
    return 4 * (x1 + x2 - 2 * x1 * x2 - 0.6)


X, y = xor()
show(X, y, z_of)
