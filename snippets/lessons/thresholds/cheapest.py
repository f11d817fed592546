"""Exercise: choose a threshold by what its mistakes cost."""

from collections.abc import Iterator

import numpy as np
from numpy.random import RandomState

from boundaries.arrays import Floats, Ints

NAME = "cheapest"


def starter(
    y: Ints, p: Floats, options: Floats, c_fp: float, c_fn: float
) -> float:
    raise NotImplementedError


def solution(
    y: Ints, p: Floats, options: Floats, c_fp: float, c_fn: float
) -> float:
    costs = []
    for t in options:
        fp = np.sum((p >= t) & (y == 0))
        fn = np.sum((p < t) & (y == 1))
        costs.append(c_fp * fp + c_fn * fn)
    return float(options[np.argmin(costs)])


def cases(rng: RandomState) -> Iterator[tuple[object, ...]]:
    yield [1, 0], [0.5, 0.625], [0.25, 0.75], 1, 4
    yield [1, 0], [0.5, 0.625], [0.25, 0.75], 4, 1
    yield [0, 1], [0.25, 0.5], [0.25, 0.5], 1, 4  # ties of p with t
    yield [0, 1], [0.125, 0.875], [0.25, 0.5], 1, 1  # equal costs
    yield [0, 1], [0.4999, 0.5001], [0.25, 0.5, 0.75], 1, 1
    yield [1, 0], [0.5, 0.625], [0.25, 0.75], 0.75, 0.625
    yield [1, 0], [0.5, 0.625], [0.25, 0.75], 0.004, 0.003
    yield [1, 0], [0.5, 0.625], [0.25, 0.75], 0.003, 0.004
    yield [1, 0], [0.5, 0.625], [0.25, 0.75], 900, 800
    yield [1, 0], [0.5, 0.625], [0.25, 0.75], 800, 900
    yield [1, 0], [0.5, 0.625], [0.25, 0.75], 2, 2
    yield [0, 0], [0, 0.875], [0, 0.5, 1], 1, 3
    yield [1, 1], [0, 1], [0, 0.5, 1], 1, 3
    yield [0, 1], [0.75, 0.25], [0.5], 1, 3
    # The cost rises and then falls. In the second, every cost is large.
    yield [1, 0, 0], [0.25, 0.5, 0.5], [0.125, 0.375, 0.75], 1, 1
    yield [1, 0], [0.125, 0.5], [0.25, 0.75], 1, 100_000
    # With 4 or 8 rows, a mean cost ties exactly when the total does.
    for n in [4, 8] * 10:
        y, p = rng.randint(2, size=n), rng.randint(1, 8, n) / 8
        options = np.sort(rng.permutation(7)[:3] + 1) / 8
        yield y, p, options, rng.randint(1, 6), rng.randint(1, 6)
    for c_fp, c_fn in [(1, 1), (1, 20), (20, 1)]:
        p = rng.randint(1, 1000, 256) / 1000
        yield rng.binomial(1, p), p, np.arange(1, 20) / 20, c_fp, c_fn


def right_mean_cost(
    y: Ints, p: Floats, options: Floats, c_fp: float, c_fn: float
) -> float:
    def cost(t: float) -> float:
        each = np.where(p >= t, c_fp * (1 - y), c_fn * y)
        return float(each.mean())

    return float(min(options, key=cost))


def wrong_swapped(
    y: Ints, p: Floats, options: Floats, c_fp: float, c_fn: float
) -> float:
    """That is the cheapest with the costs swapped. Is a healthy
    patient who is flagged an FP or an FN?"""
    return solution(y, p, options, c_fn, c_fp)


def wrong_unpriced(
    y: Ints, p: Floats, options: Floats, c_fp: float, c_fn: float
) -> float:
    """No threshold makes fewer mistakes than that one. But do the two
    kinds of mistake cost the same?"""
    return solution(y, p, options, 1, 1)


def wrong_formula(
    y: Ints, p: Floats, options: Floats, c_fp: float, c_fn: float
) -> float:
    """That formula trusts the probabilities. What does each of the
    options cost on these labels?"""
    return c_fp / (c_fp + c_fn)


def wrong_last(
    y: Ints, p: Floats, options: Floats, c_fp: float, c_fn: float
) -> float:
    """Two thresholds cost the same here. Which should you return?"""
    return solution(y, p, options[::-1], c_fp, c_fn)


def wrong_tie(
    y: Ints, p: Floats, options: Floats, c_fp: float, c_fn: float
) -> float:
    """A probability equals one of the thresholds. Is a tie flagged?"""
    return solution(y, p - 1e-9, options, c_fp, c_fn)


def wrong_cost(
    y: Ints, p: Floats, options: Floats, c_fp: float, c_fn: float
) -> float:
    """That is the lowest cost. Which threshold has it?"""
    flags = p >= solution(y, p, options, c_fp, c_fn)
    return float(c_fp * np.sum(flags > y) + c_fn * np.sum(flags < y))


def wrong_position(
    y: Ints, p: Floats, options: Floats, c_fp: float, c_fn: float
) -> float:
    """That is the position of the cheapest option. Which threshold
    is at that position?"""
    return list(options).index(solution(y, p, options, c_fp, c_fn))
