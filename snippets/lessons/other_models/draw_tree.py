"""Cut the plane into boxes."""

from boundaries import show
from boundaries.data import moons
from lessons.other_models.tree import tree

X, y = moons(rows=80, noise=0.3, seed=4)
show(X, y, tree(X, y, depth=2))
