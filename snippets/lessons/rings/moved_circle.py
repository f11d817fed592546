"""Exercise: the weights of any circle."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import RandomState

from boundaries import polynomial_features, score, show
from boundaries.data import ring

NAME = "circle"


def starter(c1: float, c2: float, r: float) -> list[float]:
    raise NotImplementedError


def solution(c1: float, c2: float, r: float) -> list[float]:
    b = r**2 - c1**2 - c2**2
    return [2 * c1, 2 * c2, -1, 0, -1, b]


def cases(rng: RandomState) -> Iterator[tuple[object, ...]]:
    yield 0, 0, 1
    yield 0, 0, 3
    yield 3, 0, 1
    yield 1, -2, 3
    yield -300, 450, 120
    yield 0.001, 0.002, 0.005
    for _ in range(20):
        c1, c2 = rng.randint(-12, 13, 2) / 4
        yield c1, c2, rng.randint(1, 13) / 4


def picture(circle: Callable[..., list[float]]) -> None:
    X, y = ring()
    *w, b = circle(1, -0.5, 1)
    show(
        X + np.array([1, -0.5]),
        y,
        lambda X: score(polynomial_features(X, 2), w, b),
        title="Your circle(1, -0.5, 1)",
    )


def wrong_sides(c1: float, c2: float, r: float) -> list[float]:
    """That is the right circle, with class 1 outside. What should
    its centre score?"""
    return [-value for value in solution(c1, c2, r)]


def wrong_order(c1: float, c2: float, r: float) -> list[float]:
    """Which feature comes fourth, and which fifth?"""
    return [2 * c1, 2 * c2, -1, -1, 0, r**2 - c1**2 - c2**2]


def wrong_radius(c1: float, c2: float, r: float) -> list[float]:
    """The score compares squared distances. Is r squared too?"""
    return [2 * c1, 2 * c2, -1, 0, -1, r - c1**2 - c2**2]


def wrong_bias(c1: float, c2: float, r: float) -> list[float]:
    """The weights are right. Which terms from the brackets have no x
    in them, and where do they go?"""
    return [2 * c1, 2 * c2, -1, 0, -1, r**2]


def wrong_bias_sign(c1: float, c2: float, r: float) -> list[float]:
    """The weights are right. Does the minus before each bracket
    reach c1 squared and c2 squared?"""
    return [2 * c1, 2 * c2, -1, 0, -1, r**2 + c1**2 + c2**2]


def wrong_direction(c1: float, c2: float, r: float) -> list[float]:
    """Your circle moved the opposite way. What does the minus before
    each bracket do to its middle term?"""
    return solution(-c1, -c2, r)


def wrong_middle(c1: float, c2: float, r: float) -> list[float]:
    """In (x1 - c1) * (x1 - c1), how many times does c1 * x1 arise?"""
    return [c1, c2, -1, 0, -1, r**2 - c1**2 - c2**2]
