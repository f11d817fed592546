"""Exercise: the accuracy of any line."""

from collections.abc import Iterator

import numpy as np
from numpy.random import RandomState

from boundaries import accuracy, confusion_matrix, predict, score, sigmoid
from boundaries.arrays import Floats, Ints

NAME = "linear_accuracy"
WITHOUT = [accuracy, confusion_matrix, predict, score, sigmoid]


def starter(w: Floats, b: float, points: Floats, labels: Ints) -> float:
    raise NotImplementedError


def solution(w: Floats, b: float, points: Floats, labels: Ints) -> float:
    right = 0
    pairs = zip(points, labels, strict=True)
    for x, label in pairs:
        z = w[0] * x[0] + w[1] * x[1] + b
        predicted = 1 if z >= 0 else 0
        if predicted == label:
            right += 1
    return right / len(points)


def cases(rng: RandomState) -> Iterator[tuple[object, ...]]:
    yield (1, 1), -1, [(0, 0), (1, 1)], [0, 1]
    yield (1, 1), -1, [(0, 0), (1, 1)], [1, 1]
    yield (1, 0), -0.75, [(1, 0)], [1]
    yield (1, 1), -1, [(0, 1)], [1]
    yield (1, 1), -1, [(0, 1)], [0]
    yield (1, 1), -0.5, [(0, 0), (1, 1), (0, 1), (1, 0)], [0, 0, 1, 1]
    yield (1, 1), 0, [(0, -0.000001), (0, 0.000001)], [0, 1]
    yield (1, -1), -300, [(400, 150), (400, 50)], [0, 1]
    yield (200, -150), 0, [(1, 1.25), (1, 1.5)], [1, 0]
    yield (0.004, 0), -1, [(500, 0)], [1]
    yield (1, 1), -0.001, [(0, 0)], [0]
    for rows in [1, 2, 3, 4, 6, 20] * 5:
        # Quarters are exact in binary, so a tie stays a tie.
        X = rng.randint(-8, 9, (rows, 2)) / 4
        w1, w2, b = rng.randint(-8, 9, 3) / 4
        yield (w1, w2), b, X, rng.randint(0, 2, len(X))


def right_on_probabilities(
    w: Floats, b: float, X: Floats, y: Ints
) -> object:
    p = 1 / (1 + np.exp(-(X @ w + b)))
    return ((p >= 0.5) == y).mean()


def wrong_count(w: Floats, b: float, X: Floats, y: Ints) -> object:
    """That is how many are right. What share of the points is it?"""
    return ((X @ w + b >= 0) == y).sum()


def wrong_percent(w: Floats, b: float, X: Floats, y: Ints) -> object:
    """That is a percentage. What is it as a share from 0 to 1?"""
    return 100 * solution(w, b, X, y)


def wrong_tie(w: Floats, b: float, X: Floats, y: Ints) -> object:
    """A point here scores exactly 0. Which class does a tie get?"""
    return ((X @ w + b > 0) == y).mean()


def wrong_half(w: Floats, b: float, X: Floats, y: Ints) -> object:
    """0.5 is the threshold for a probability. At what score does the
    class change?"""
    return solution(w, b - 0.5, X, y)


def wrong_unlabelled(w: Floats, b: float, X: Floats, y: Ints) -> object:
    """That is the share that the line calls class 1. Where do you
    compare each class with its label?"""
    return (X @ w + b >= 0).mean()


def wrong_unbiased(w: Floats, b: float, X: Floats, y: Ints) -> object:
    """Your line always passes through (0, 0). Does the score include
    the bias?"""
    return solution(w, 0, X, y)


def wrong_first(w: Floats, b: float, X: Floats, y: Ints) -> object:
    """Only the first point seems to count. Is your return inside the
    loop?"""
    return solution(w, b, X[:1], y[:1]) / len(X)
