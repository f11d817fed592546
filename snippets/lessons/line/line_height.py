"""Exercise: the height of the boundary."""

from collections.abc import Callable, Iterator

from numpy.random import RandomState

from boundaries import boundary_x2, show
from boundaries.arrays import Floats
from boundaries.data import admissions

NAME = "boundary_x2"
WITHOUT = [boundary_x2]


def starter(w: list[float], b: float, x1: float) -> float:
    raise NotImplementedError


def solution(w: list[float], b: float, x1: float) -> float:
    return -(b + w[0] * x1) / w[1]


def cases(rng: RandomState) -> Iterator[tuple[object, ...]]:
    yield (1, 2), -4, 1
    yield (1, 1), -2, 1
    yield (0, -2), 3, 5  # a level line
    yield (250, -0.001), 1200, -640  # a steep one
    yield (3, 0.125), -0.004, 0.625
    for _ in range(30):
        w1, b, x1 = rng.randint(-20, 21, 3) / 4
        yield (w1, rng.choice([-3, -0.5, 2, 4])), b, x1


def picture(height: Callable[..., float]) -> None:
    def above(X: Floats) -> list[float]:
        return [x2 - height([1, 1], -10, x1) for x1, x2 in X]

    title = "Your line for w = (1, 1) and b = -10"
    show(*admissions(), above, title=title)


def wrong_sign(w: list[float], b: float, x1: float) -> float:
    """The size is right but the sign is not. What happens to a term
    that crosses the equals sign?"""
    return (b + w[0] * x1) / w[1]


def wrong_slope(w: list[float], b: float, x1: float) -> float:
    """Your line slopes the wrong way. Does the minus sign reach
    the x1 term?"""
    return (-b + w[0] * x1) / w[1]


def wrong_bias(w: list[float], b: float, x1: float) -> float:
    """The slope is right. Does the minus sign reach b too?"""
    return (b - w[0] * x1) / w[1]


def wrong_undivided(w: list[float], b: float, x1: float) -> float:
    """That is w2 times x2. What is left to do?"""
    return -(b + w[0] * x1)


def wrong_brackets(w: list[float], b: float, x1: float) -> float:
    """Only one of the terms is divided by w2. Are brackets missing?"""
    return -b - w[0] * x1 / w[1]
