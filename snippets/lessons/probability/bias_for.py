"""Exercise: the bias that puts the boundary at a chosen point."""

import math
from collections.abc import Callable, Iterator

from numpy.random import RandomState

from boundaries import logit, show, sigmoid
from lessons.probability.draw_filter import links, y

NAME = "bias_for"


def starter(w: float, x: float, t: float) -> object:
    raise NotImplementedError


def solution(w: float, x: float, t: float) -> object:
    return logit(t) - w * x


def cases(rng: RandomState) -> Iterator[tuple[object, ...]]:
    yield 2, 4, 0.5
    yield 1, 0, 0.8
    yield 0.5, 6, 0.8
    yield -2, 3, 0.2
    yield 0.002, 1500, 0.999999
    yield -250, -0.125, 0.000001
    for _ in range(20):
        w = rng.choice([-3, -0.5, 0.25, 2])
        yield w, rng.randint(-8, 25) / 2, rng.randint(1, 10) / 10


def picture(bias_for: Callable[..., float]) -> None:
    b = bias_for(0.5, 8.5, 0.8)
    title = "Your boundary for x = 8.5 and t = 0.8"
    show(links, y, ([0.5], float(b)), threshold=0.8, title=title)


def right_with_math(w: float, x: float, t: float) -> object:
    return -w * x - math.log(1 / t - 1)


def wrong_fixed(w: float, x: float, t: float) -> object:
    """That would be right for a threshold of 0.5. What score does the
    boundary have at the threshold that you are given?"""
    return -w * x


def wrong_probability(w: float, x: float, t: float) -> object:
    """The threshold is a probability, but w * x + b is a score. What
    turns a probability into a score?"""
    return t - w * x


def wrong_sigmoid(w: float, x: float, t: float) -> object:
    """The sigmoid turns a score into a probability. Which function
    goes the other way?"""
    return sigmoid(t) - w * x


def wrong_sign(w: float, x: float, t: float) -> object:
    """Put your bias back into w * x + b. What happens to w * x when it
    crosses the equals sign?"""
    return logit(t) + w * x


def wrong_backwards(w: float, x: float, t: float) -> object:
    """The size is right but the sign is not. Which term is taken away
    from which?"""
    return w * x - logit(t)
