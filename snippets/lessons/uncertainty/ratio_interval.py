"""Exercise: a 95% interval for an odds ratio."""

from collections.abc import Iterator

import numpy as np
from numpy.random import RandomState

NAME = "ratio_interval"


def starter(w: float, error: float) -> list[float]:
    ratio = np.exp(w)
    reach = 1.96 * error
    return [ratio - reach, ratio + reach]


def solution(w: float, error: float) -> list[float]:
    reach = 1.96 * error
    low, high = w - reach, w + reach
    return [np.exp(low), np.exp(high)]


def cases(rng: RandomState) -> Iterator[tuple[object, ...]]:
    yield -1, 0.5
    yield 0, 1
    yield 0.8, 0.125
    yield 2, 3
    yield 0.014, 0.002
    yield 150, 40
    yield -150, 120
    for _ in range(20):
        yield rng.randint(-12, 13) / 4, rng.randint(1, 17) / 8


def right_by_a_factor(w: float, error: float) -> list[float]:
    factor = np.exp(1.96 * error)
    return [np.exp(w) / factor, np.exp(w) * factor]


def wrong_scale(w: float, error: float) -> list[float]:
    """You went the same distance each side of the odds ratio. Is the
    standard error that of the ratio, or that of the weight?"""
    return starter(w, error)


def wrong_clipped(w: float, error: float) -> list[float]:
    """That hides the negative end, but the interval is still built
    around the ratio. Which number does the standard error belong to?"""
    return [max(0, end) for end in starter(w, error)]


def wrong_weight(w: float, error: float) -> list[float]:
    """That is the interval for the weight. What is the odds ratio at
    each of its ends?"""
    return [w - 1.96 * error, w + 1.96 * error]


def wrong_one_error(w: float, error: float) -> list[float]:
    """You went one standard error each way. How many does a 95%
    interval need?"""
    return [np.exp(w - error), np.exp(w + error)]


def wrong_exp_of_error(w: float, error: float) -> list[float]:
    """You raised e to the error, and then added. Can you find the
    weight's two ends first, and raise e to each?"""
    return starter(w, np.exp(error))
