"""Exercise: choose a threshold on validation rows."""

from collections.abc import Iterator

import numpy as np
from numpy.random import RandomState
from numpy.typing import NDArray

from boundaries.arrays import Floats, Ints

NAME = "cheapest"


def starter(
    y: Ints, p: Floats, candidates: list[float], miss: float
) -> float:
    raise NotImplementedError


def solution(
    y: Ints, p: Floats, candidates: list[float], miss: float
) -> float:
    costs = []
    for t in candidates:
        alarms = np.sum((p >= t) & (y == 0))
        misses = np.sum((p < t) & (y == 1))
        costs.append(alarms + miss * misses)
    return candidates[np.argmin(costs)]


def cases(rng: RandomState) -> Iterator[tuple[object, ...]]:
    yield [0, 1], [0.375, 0.625], [0.25, 0.5, 0.75], 9
    yield [1, 0, 0], [0.375] * 3, [0.25, 0.5], 9
    yield [1, 0, 0], [0.375] * 3, [0.25, 0.5], 1
    yield [0, 1], [0.375, 0.5], [0.25, 0.5], 9  # p equals a threshold
    yield [0, 1], [0.125, 0.875], [0.25, 0.5], 9  # equal costs
    yield [0, 1], [0.4999, 0.5001], [0.25, 0.5, 0.75], 2
    yield [1, 0], [0.25, 0.5], [0.125, 0.75], 0.5  # a cheap miss
    yield [1, 0], [0.25, 0.5], [0.125, 0.75], 1
    yield [1, 0, 0], [0.25, 0.5, 0.5], [0.125, 0.75], 2
    yield [1, 0, 0], [0.25, 0.5, 0.5], [0.125, 0.75], 1.75
    yield [1, 1, 0], [0.25, 0.25, 0.5], [0.125, 0.75], 0.504
    yield [0, 0], [0, 0.875], [0, 0.5, 1], 3
    yield [1, 1], [0, 1], [0, 0.5, 1], 3
    yield [0, 1], [0.75, 0.25], [0.5], 1000
    # The cost rises and then falls. In the second, every cost is large.
    yield [1, 0, 0], [0.25, 0.5, 0.5], [0.125, 0.375, 0.75], 1
    yield [1, 0], [0.125, 0.5], [0.25, 0.75], 100_000
    for _ in range(10):
        y, p = rng.randint(0, 2, 7), rng.randint(1, 8, 7) / 8
        candidates = np.sort(rng.permutation(7)[:3] + 1) / 8
        yield y, p, candidates, rng.randint(1, 4)
    for miss in (1, 2, 50, 500):
        p = rng.randint(1, 1000, 300) / 1000
        yield rng.binomial(1, p), p, np.arange(1, 20) / 20, miss


def totals(
    y: Ints, flags: NDArray[np.bool], alarm: float, miss: float
) -> list[float]:
    """The cost of each row of flags."""
    return [
        alarm * np.sum(row > y) + miss * np.sum(row < y) for row in flags
    ]


def right_loops(y: Ints, p: Floats, ts: Floats, miss: float) -> object:
    def cost(t: float) -> float:
        rows = list(zip(y, p, strict=True))
        alarms = sum(1 for label, q in rows if q >= t and not label)
        misses = sum(1 for label, q in rows if q < t and label)
        return alarms + miss * misses

    return min(ts, key=cost)


def wrong_equal_costs(
    y: Ints, p: Floats, ts: Floats, miss: float
) -> object:
    """That threshold makes no more mistakes than any other. But what
    does each kind of mistake cost?"""
    return ts[np.argmin(totals(y, p >= ts[:, None], 1, 1))]


def wrong_swapped(y: Ints, p: Floats, ts: Floats, miss: float) -> object:
    """Which mistake costs miss: flagging a class 0 row, or failing to
    flag a class 1 row?"""
    return ts[np.argmin(totals(y, p >= ts[:, None], miss, 1))]


def wrong_nine(y: Ints, p: Floats, ts: Floats, miss: float) -> object:
    """That would be right if a miss cost 9. Does your code use the cost
    that it is given?"""
    return ts[np.argmin(totals(y, p >= ts[:, None], 1, 9))]


def wrong_strict(y: Ints, p: Floats, ts: Floats, miss: float) -> object:
    """One probability equals a threshold exactly. Is that row
    flagged?"""
    return ts[np.argmin(totals(y, p > ts[:, None], 1, miss))]


def wrong_last(y: Ints, p: Floats, ts: Floats, miss: float) -> object:
    """Two candidates cost the same here. Which should you keep?"""
    return solution(y, p, list(ts[::-1]), miss)


def wrong_formula(y: Ints, p: Floats, ts: Floats, miss: float) -> object:
    """That formula trusts the probabilities. What does each candidate
    cost on these labels?"""
    return 1 / (1 + miss)


def wrong_position(y: Ints, p: Floats, ts: Floats, miss: float) -> object:
    """That is the position of the cheapest candidate. Which threshold
    is at that position?"""
    return np.argmin(totals(y, p >= ts[:, None], 1, miss))


def wrong_cost(y: Ints, p: Floats, ts: Floats, miss: float) -> object:
    """That is the lowest cost. Which threshold has it?"""
    return min(totals(y, p >= ts[:, None], 1, miss))
