"""Exercise: correct the bias of a fit to resampled rows."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import RandomState

from boundaries import show
from boundaries.data import clusters

NAME = "true_bias"


def starter(b: float, copies: float, kept: float) -> float:
    raise NotImplementedError


def solution(b: float, copies: float, kept: float) -> float:
    return float(b - np.log(copies / kept))


def cases(rng: RandomState) -> Iterator[tuple[object, ...]]:
    yield 0, 24, 1
    yield 0, 1, 0.25
    yield 1, 6, 0.25
    yield -2, 1, 1
    yield 900, 1000, 0.001
    yield -900, 1.5, 0.999
    yield 0.001, 1.001, 1
    for _ in range(20):
        b, copies = rng.randint(-20, 21) / 4, rng.randint(1, 50)
        yield b, copies, rng.randint(1, 9) / 8


def picture(true_bias: Callable[..., float]) -> None:
    X, y = clusters(200, share=0.04, seed=1)
    model = ([1.4, 1.4], true_bias(0, 6, 0.25))
    show(X, y, model, title="Your true_bias(0, 6, 0.25)")


def right_in_two_steps(b: float, copies: float, kept: float) -> float:
    return float(b - np.log(copies) + np.log(kept))


def wrong_sign(b: float, copies: float, kept: float) -> float:
    """That moves the bias the way that resampling did. Were the
    probabilities too high, or too low?"""
    return float(b + np.log(copies / kept))


def wrong_copies_only(b: float, copies: float, kept: float) -> float:
    """That undoes the copying. What did dropping healthy rows do to
    the odds of illness?"""
    return solution(b, copies, 1)


def wrong_product(b: float, copies: float, kept: float) -> float:
    """With fewer healthy rows, do the odds of illness rise or fall?"""
    return float(b - np.log(copies * kept))


def wrong_no_log(b: float, copies: float, kept: float) -> float:
    """That is the factor on the odds. What does it add to the
    log-odds?"""
    return b - copies / kept


def wrong_base(b: float, copies: float, kept: float) -> float:
    """That logarithm is to base 10. Which one undoes e to a power?"""
    return float(b - np.log10(copies / kept))
