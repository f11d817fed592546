"""Count the random starts from which a network gets every point right."""

from boundaries import accuracy
from boundaries.arrays import Floats, Ints
from lessons.networks.network import scorer
from lessons.networks.training import train

starts, steps, rate = 20, 2000, 1


def solved(X: Floats, y: Ints, units: int) -> int:
    ends = [
        train(X, y, units, seed, rate, steps)[-1]
        for seed in range(starts)
    ]
    return sum(accuracy(y, scorer(net)(X) >= 0) == 1 for net in ends)
