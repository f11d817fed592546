"""Exercise: a score compared with the wrong number."""

from collections.abc import Callable, Iterator

from numpy.random import RandomState

from boundaries import show
from boundaries.arrays import Floats
from boundaries.data import admissions

NAME = "classify"


def starter(w: list[float], b: float, point: list[float]) -> int:
    z = w[0] * point[0] + w[1] * point[1] + b
    return 1 if z >= 1 else 0


def solution(w: list[float], b: float, point: list[float]) -> int:
    z = w[0] * point[0] + w[1] * point[1] + b
    return 1 if z >= 0 else 0


def cases(rng: RandomState) -> Iterator[tuple[object, ...]]:
    yield (1, 1), -10, (7, 6)
    yield (1, 1), -10, (3, 4)
    yield (1, 1), -10, (5, 5.75)
    yield (1, 1), -10, (5, 5.25)
    yield (1, 1), -10, (5, 5)
    yield (1, 1), -10, (5, 4.999)
    yield (-1, -1), 2, (0, 0)
    yield (1, 1), 0, (0, -0.000001)
    yield (1, 1), 0, (0, 0.000001)
    yield (200, -150), -400, (300, 390)
    yield (1, -1), -300, (400, 150)
    yield (200, -150), 0, (1, 1.25)
    yield (1, 1), -0.001, (0, 0)
    yield (0.004, 0), -1, (500, 0)
    for _ in range(40):
        # Quarters are exact in binary, so a tie stays a tie.
        w1, w2, b, x1, x2 = rng.randint(-12, 13, 5) / 4
        yield (w1, w2), b, (x1, x2)


def picture(classify: Callable[..., int]) -> None:
    def admitted(X: Floats) -> list[bool]:
        return [classify([1, 1], -10, point) == 1 for point in X]

    title = "Your classes for w = (1, 1) and b = -10"
    show(*admissions(), admitted, title=title)


def wrong_one(w: list[float], b: float, point: list[float]) -> int:
    """This point's score is positive, though small. At what score
    does the class change?"""
    return starter(w, b, point)


def wrong_half(w: list[float], b: float, point: list[float]) -> int:
    """0.5 is the cut-off for a probability. Which score has a
    probability of 0.5?"""
    return solution(w, b - 0.5, point)


def wrong_tie(w: list[float], b: float, point: list[float]) -> int:
    """This point's score is exactly 0. Which class does a tie
    belong to?"""
    return int(w[0] * point[0] + w[1] * point[1] + b > 0)
