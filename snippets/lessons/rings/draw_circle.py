"""Draw the boundary of a score with squares in it."""

from boundaries import show
from boundaries.arrays import Floats
from boundaries.data import ring


def z_of(X: Floats) -> Floats:
    x1, x2 = X[:, 0], X[:, 1]
    return 1 - x1**2 - x2**2


X, y = ring()
show(X, y, z_of)
