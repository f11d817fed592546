"""Exercise: neighbours, with one stand-in for each class."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import RandomState

from boundaries import show
from boundaries.arrays import Floats, Ints
from boundaries.data import moons

NAME = "nearer_mean"


def starter(X: Floats, y: Ints, rows: Floats) -> Floats:
    raise NotImplementedError


def solution(X: Floats, y: Ints, rows: Floats) -> Floats:
    X, y = np.array(X), np.array(y)
    far = []
    for label in 0, 1:
        mean = X[y == label].mean(axis=0)
        gaps = rows - mean
        far.append((gaps**2).sum(axis=1))
    return np.array(far[0] - far[1])


def cases(rng: RandomState) -> Iterator[tuple[object, ...]]:
    yield [(0, 0), (4, 0)], [0, 1], [(3, 0)]
    yield [(0, 0), (2, 2), (5, 3)], [0, 0, 1], [(1, 1), (4, 0), (3, 2)]
    yield [(900, -300), (-700, 250)], [1, 0], [(400, -800)]
    yield [(0.001, 0.004), (0.5, -0.003)], [0, 1], [(0.002, 0.125)]
    for size in [4] * 12 + [20] * 4:
        y = rng.permutation([0, 1, *rng.randint(2, size=size - 2)])
        X, rows = rng.randint(-20, 21, (2, size, 2)) / 4
        yield X, y, rows


def picture(nearer_mean: Callable[..., Floats]) -> None:
    X, y = moons(rows=80, noise=0.3, seed=4)
    title = "Your model on the moons"
    show(X, y, lambda rows: nearer_mean(X, y, rows), title=title)


def wrong_sign(X: Floats, y: Ints, rows: Floats) -> Floats:
    """A row beside class 1's mean should score above zero. Which of
    its two distances is the larger?"""
    return -solution(X, y, rows)


def wrong_roots(X: Floats, y: Ints, rows: Floats) -> Floats:
    """That gives the right classes, from the plain distances. Does a
    squared distance need a square root?"""
    means = [X[y == k].mean(axis=0) for k in (0, 1)]
    zero, one = (np.linalg.norm(rows - m, axis=1) for m in means)
    return np.array(zero - one)


def wrong_one_mean(X: Floats, y: Ints, rows: Floats) -> Floats:
    """Your mean mixes the two features into one number. Which axis
    gives a mean for each column?"""
    zero, one = ((rows - X[y == k].mean()) ** 2 for k in (0, 1))
    return np.array((zero - one).sum(axis=1))
