"""Exercise: a log loss that charges only class 1."""

from collections.abc import Iterator

import numpy as np
from numpy.random import RandomState

from boundaries.arrays import Floats, Ints

NAME = "mean_loss"


def starter(y: Ints, p: Floats) -> float:
    losses = -y * np.log(p)
    return float(losses.mean())


def solution(y: Ints, p: Floats) -> float:
    losses = -y * np.log(p)
    losses -= (1 - y) * np.log(1 - p)
    return float(losses.mean())


def cases(rng: RandomState) -> Iterator[tuple[object, ...]]:
    yield [1], [0.9]
    yield [0], [0.9]
    yield [0, 1], [0.2, 0.9]
    yield [0, 1], [0.999, 0.999]
    for _ in range(20):
        n = rng.randint(1, 6)
        yield rng.randint(0, 2, n), rng.randint(1, 100, n) / 100
    yield rng.randint(0, 2, 20), rng.randint(1, 100, 20) / 100
    yield [1], [1e-9]
    yield [0], [1 - 1e-9]
    yield [1] * 40, [1e-9] * 40  # too small to multiply together


def right_loop(y: Ints, p: Floats) -> float:
    total = 0.0
    for label, chance in zip(y, p, strict=True):
        total -= np.log(chance if label else 1 - chance)
    return total / len(y)


def wrong_half(y: Ints, p: Floats) -> float:
    """A point of class 0 adds nothing to your loss. What probability
    did the model give to its true class?"""
    return starter(y, p)


def wrong_no_labels(y: Ints, p: Floats) -> float:
    """p is the probability of class 1. What is the probability of the
    true class when the label is 0?"""
    return float(-np.log(p).mean())


def wrong_sign(y: Ints, p: Floats) -> float:
    """Can a loss be negative? Does the minus sign reach the term for
    class 0?"""
    return float(np.mean(-y * np.log(p) + (1 - y) * np.log(1 - p)))


def wrong_both(y: Ints, p: Floats) -> float:
    """A point of class 1 is being charged twice. What switches the
    second term off for it?"""
    return float(np.mean(-y * np.log(p) - np.log(1 - p)))


def wrong_sum(y: Ints, p: Floats) -> float:
    """That is the total. What makes it a mean?"""
    return solution(y, p) * len(y)


def wrong_mean_first(y: Ints, p: Floats) -> float:
    """That is the log of a mean. Which should come first, the logs or
    the mean?"""
    return float(-np.log(np.where(y == 1, p, 1 - p).mean()))


def wrong_clipped(y: Ints, p: Floats) -> float:
    """That is the loss of a less extreme probability. Do you clip p?
    It is never 0 or 1 here, so the logs need no guard."""
    return solution(y, np.clip(p, 1e-7, 1 - 1e-7))


def wrong_as_scores(y: Ints, p: Floats) -> float:
    """That treats p as a score. Does the library's log_loss take
    probabilities?"""
    return float(np.logaddexp(0, np.where(y == 1, -p, p)).mean())
