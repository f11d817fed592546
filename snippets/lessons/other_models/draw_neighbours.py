"""Let the nearest rows vote on every spot."""

from boundaries import show
from boundaries.data import moons
from lessons.other_models.neighbours import (
    neighbours,
)

X, y = moons(rows=80, noise=0.3, seed=4)
show(X, y, neighbours(X, y, k=1))
