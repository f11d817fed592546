"""Train a network on the ring, and draw its boundary."""

from boundaries import show
from boundaries.data import ring
from lessons.networks.network import scorer
from lessons.networks.training import train

X, y = ring(noise=0)
path = train(X, y, units=3, seed=0)

show(X, y, scorer(path[-1]))
