"""Numbers that the lesson quotes."""

from boundaries import log_loss
from boundaries.data import xor
from lessons.networks.network import scorer
from lessons.networks.training import train

X, y = xor()
stuck = log_loss(y, scorer(train(X, y, units=2, seed=0)[-1])(X))
