"""Exercise: a network whose activation is in the wrong place."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import RandomState

from boundaries import show
from boundaries.arrays import Floats
from boundaries.data import ring

NAME = "scores"


def starter(
    X: Floats, W: Floats, c: Floats, w: Floats, b: float
) -> Floats:
    H = X @ W + c
    z: Floats = np.tanh(H @ w + b)
    return z


def solution(
    X: Floats, W: Floats, c: Floats, w: Floats, b: float
) -> Floats:
    H = np.tanh(X @ W + c)
    z: Floats = H @ w + b
    return z


def cases(rng: RandomState) -> Iterator[tuple[object, ...]]:
    yield [[1, 0]], [[1], [1]], [0], [2], 0
    yield [[1, 0]], [[1], [1]], [-2], [2], 1
    yield [[0, 0], [0, 1]], [[4, 4], [4, 4]], [-2, -6], [1, -1], -1
    yield [[900, 0], [0, -900]], [[2], [3]], [1], [500], -40
    yield [[450, 0]], [[2, -2], [1, 1]], [-899, 899.5], [1, 2], 0
    for _ in range(20):
        rows, units = rng.randint(1, 6, 2)
        shapes = [(rows, 2), (2, units), units, units]
        arrays = [rng.randint(-8, 9, shape) / 4 for shape in shapes]
        yield *arrays, rng.randint(-8, 9) / 4
    for size in [0.01, 1, 1000]:
        shapes = [(40, 2), (2, 40), 40, 40]
        arrays = [rng.uniform(-size, size, shape) for shape in shapes]
        yield *arrays, rng.uniform(-size, size)


def picture(scores: Callable[..., Floats]) -> None:
    W = np.array([[9, -1, -1], [0, 1.7, -1.7]])
    c, w = np.array([8, 1.7, 1.7]), np.full(3, 4.0)
    show(
        *ring(),
        lambda X: scores(X, W, c, w, -8.5),
        title="Your scores, with three units",
    )


def right_unit_by_unit(
    X: Floats, W: Floats, c: Floats, w: Floats, b: float
) -> Floats:
    z = np.zeros(len(X)) + b
    for j in range(len(c)):
        z = z + w[j] * np.tanh(X @ W[:, j] + c[j])
    return z


def wrong_too_late(
    X: Floats, W: Floats, c: Floats, w: Floats, b: float
) -> Floats:
    """That adds the units up first, and bends their total. What should
    happen to each unit before they are added?"""
    return starter(X, W, c, w, b)


def wrong_no_activation(
    X: Floats, W: Floats, c: Floats, w: Floats, b: float
) -> Floats:
    """Now nothing bends at all, and a sum of straight scores is
    straight. Where does tanh belong?"""
    z: Floats = (X @ W + c) @ w + b
    return z


def wrong_twice(
    X: Floats, W: Floats, c: Floats, w: Floats, b: float
) -> Floats:
    """The units are right, but your scores are squeezed between -1
    and 1. Does the last layer's score need a tanh?"""
    return np.tanh(solution(X, W, c, w, b))


def wrong_bias_outside(
    X: Floats, W: Floats, c: Floats, w: Floats, b: float
) -> Floats:
    """Every unit's line now passes through (0, 0). Is its bias added
    before the tanh, or after?"""
    z: Floats = (np.tanh(X @ W) + c) @ w + b
    return z
