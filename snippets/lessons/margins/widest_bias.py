"""Exercise: the bias that leaves the widest margins."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import RandomState

from boundaries import score, show
from boundaries.arrays import Floats, Ints
from lessons.line.patients import X, y

NAME = "widest_bias"


def starter(X: Floats, y: Ints, w: Floats) -> float:
    raise NotImplementedError


def solution(X: Floats, y: Ints, w: Floats) -> float:
    zeros: list[float] = []
    ones: list[float] = []
    for point, label in zip(X, y, strict=True):
        z = float(score(point, w, 0))
        if label == 1:
            ones.append(z)
        else:
            zeros.append(z)
    return -(max(zeros) + min(ones)) / 2


def cases(rng: RandomState) -> Iterator[tuple[object, ...]]:
    yield [(1, 0), (5, 0)], [0, 1], (1, 0)
    yield [(1, 0), (3, 0), (9, 0)], [0, 1, 1], (1, 0)
    yield [(4, 4), (0, 0), (1, 1)], [1, 0, 0], (1, 2)
    yield [(0, 1), (0, 4)], [1, 0], (0, -2)
    yield [(0.25, 0), (0.375, 1)], [0, 1], (1, 0)
    yield [(2000, 0), (3000, 1), (2500, 5)], [0, 1, 1], (400, 3)
    yield [(2000, 0), (3000, 1), (2500, 5)], [1, 0, 0], (-400, 3)
    yield [(100, 0), (300, 0)], [0, 1], (0.004, 0)
    for rows in [5] * 17 + [20] * 3:
        X = rng.randint(-24, 25, (rows, 2)) / 4
        w1, w2 = rng.choice([-2, -1, 0.5, 3], 2)
        z = score(X, (w1, w2), 0)
        yield X, (z > z.mean()).astype(int), (w1, w2)


def picture(widest_bias: Callable[..., float]) -> None:
    w = np.array([1, 1])
    b = widest_bias(np.array(X), np.array(y), w)
    title = "Your line for the six patients"
    show(X, y, (w, float(b)), title=title)


def right_all_at_once(X: Floats, y: Ints, w: Floats) -> float:
    z = X @ w
    return float(-z[y == 0].max() / 2 - z[y == 1].min() / 2)


def wrong_sign(X: Floats, y: Ints, w: Floats) -> float:
    """That is the midway value of the dot product. What must you add
    to it to get a score of zero?"""
    return -solution(X, y, w)


def wrong_means(X: Floats, y: Ints, w: Floats) -> float:
    """That is midway between the averages of the classes. Does a point
    far from the line affect the smallest margin?"""
    z = X @ w
    return float(-(z[y == 0].mean() + z[y == 1].mean()) / 2)


def wrong_ends(X: Floats, y: Ints, w: Floats) -> float:
    """That is midway between the two furthest points. Which point of
    each class is nearest to the line?"""
    z = X @ w
    return float(-(z.min() + z.max()) / 2)


def wrong_touching(X: Floats, y: Ints, w: Floats) -> float:
    """That line gets every row right, but passes through one of them.
    What is that point's margin?"""
    return float(-(X @ w)[y == 1].min())


def wrong_distance(X: Floats, y: Ints, w: Floats) -> float:
    """You divided by the length of w. Is the bias added to a distance,
    or to a score?"""
    return solution(X, y, w) / float(np.linalg.norm(w))
