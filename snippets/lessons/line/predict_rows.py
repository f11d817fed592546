"""Exercise: classes for many rows, at any threshold."""

from collections.abc import Iterator

from numpy.random import RandomState

from boundaries import logit, sigmoid
from boundaries.arrays import Floats, Ints

NAME = "predict"


def starter(
    X: Floats, w: Floats, b: float, threshold: float = 0.5
) -> Ints:
    raise NotImplementedError


def solution(
    X: Floats, w: Floats, b: float, threshold: float = 0.5
) -> Ints:
    p = sigmoid(X @ w + b)
    return (p >= threshold).astype(int)


def cases(rng: RandomState) -> Iterator[tuple[object, ...]]:
    yield [(7, 6), (3, 4)], (1, 1), -10
    yield [(5, 5.25), (5, 4.75)], (1, 1), -10
    yield [(7, 6), (3, 4), (5, 5)], (1, 1), -10
    yield [(7, 6), (5, 6), (3, 4)], (1, 1), -10, 0.8
    yield [(0, 0), (2, 1)], (-1, -1), 2, 0.2
    for _ in range(30):
        X = rng.randint(-8, 9, (rng.randint(1, 6), 2)) / 4
        w1, w2, b = rng.randint(-8, 9, 3) / 4
        yield X, (w1, w2), b, rng.choice([0.1, 0.3, 0.5, 0.7, 0.9])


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
