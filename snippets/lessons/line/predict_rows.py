"""Exercise: classes for many rows, at any threshold."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import RandomState

from boundaries import logit, predict, show, sigmoid
from boundaries.arrays import Floats, Ints
from boundaries.data import admissions

NAME = "predict"
WITHOUT = [predict]


def starter(
    X: Floats, w: Floats, b: float, threshold: float = 0.5
) -> Ints:
    raise NotImplementedError


def solution(
    X: Floats, w: Floats, b: float, threshold: float = 0.5
) -> Ints:
    p = sigmoid(np.dot(X, w) + b)
    return (p >= threshold).astype(int)


def cases(rng: RandomState) -> Iterator[tuple[object, ...]]:
    yield [(7, 6), (3, 4)], (1, 1), -10
    yield [(5, 5.25), (5, 4.75)], (1, 1), -10
    yield [(7, 6), (3, 4), (5, 5)], (1, 1), -10
    yield [(7, 6), (5, 6), (3, 4)], (1, 1), -10, 0.8
    yield [(0, 0), (2, 1)], (-1, -1), 2, 0.2
    yield [(5, 4.9999), (5, 5.0001)], (1, 1), -10
    yield [(6, 0), (8, 0), (300, 0)], (1, 0), 0, 0.999
    yield [(-6, 0), (-8, 0), (-300, 0)], (1, 0), 0, 0.001
    yield [(400, 150), (400, 50)], (1, -1), -300
    yield [(1, 1.25), (1, 1.5)], (200, -150), 0
    yield [(500, 0), (0, 0)], (0.004, 0), -0.001
    for _ in range(30):
        X = rng.randint(-8, 9, (rng.randint(1, 6), 2)) / 4
        w1, w2, b = rng.randint(-8, 9, 3) / 4
        yield X, (w1, w2), b, rng.choice([0.1, 0.3, 0.5, 0.7, 0.9])
    yield rng.randint(-40, 41, (20, 2)) / 4, (0.5, -0.25), 0.75, 0.6


def picture(classes: Callable[..., Ints]) -> None:
    def admitted(X: Floats) -> Floats:
        given = classes(X, np.array([1, 1]), -10, 0.5)
        return logit(np.array(given, dtype=int))

    title = "Your classes for w = (1, 1) and b = -10"
    show(*admissions(), admitted, title=title)


def right_on_scores(
    X: Floats, w: Floats, b: float, t: float = 0.5
) -> object:
    return [bool(row @ w + b >= logit(t)) for row in X]


def wrong_tie(X: Floats, w: Floats, b: float, t: float = 0.5) -> object:
    """One row's probability equals the threshold exactly. Which class
    does a tie belong to?"""
    return sigmoid(X @ w + b) > t


def wrong_score(X: Floats, w: Floats, b: float, t: float = 0.5) -> object:
    """The threshold is a probability. Are you comparing it with a
    probability, or with a score?"""
    return X @ w + b >= t


def wrong_fixed(X: Floats, w: Floats, b: float, t: float = 0.5) -> object:
    """That would be right for a threshold of 0.5. Does your code use
    the threshold that it is given?"""
    return X @ w + b >= 0


def wrong_stop(X: Floats, w: Floats, b: float, t: float = 0.5) -> object:
    """Those are the probabilities. What turns them into classes?"""
    return sigmoid(X @ w + b)
