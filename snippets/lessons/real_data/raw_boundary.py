"""Exercise: a one-feature boundary, in the feature's own units."""

from collections.abc import Callable, Iterator

from numpy.random import RandomState

from boundaries import show

NAME = "raw_boundary"


def starter(w: float, b: float, mean: float, deviation: float) -> float:
    raise NotImplementedError


def solution(w: float, b: float, mean: float, deviation: float) -> float:
    scaled = -b / w
    return mean + scaled * deviation


def cases(rng: RandomState) -> Iterator[tuple[object, ...]]:
    yield 2, -6, 100, 10
    yield 1, -1, 10, 2
    yield 3, 0, 7, 5
    yield -2, -1, 0, 4
    yield 0.004, -150, 880, 350
    yield -250, 3, 0.062, 0.007
    yield 0.5, 0.004, 10, 200
    for _ in range(20):
        b, mean = rng.randint(-20, 21, 2) / 4
        yield rng.choice([-3, -0.5, 2, 4]), b, mean, rng.randint(1, 9) / 2


def picture(raw_boundary: Callable[..., float]) -> None:
    sizes = [72, 80, 88, 95, 102, 108, 116, 127, 140, 152]
    cut = float(raw_boundary(2, -1, 100, 10))
    show(
        sizes,
        [0] * 5 + [1] * 5,
        lambda x: (x - cut) / 5,
        title="Your raw_boundary(2, -1, 100, 10)",
    )


def right_convert_first(w: float, b: float, m: float, s: float) -> float:
    return -(b - w * m / s) / (w / s)


def wrong_scaled(w: float, b: float, m: float, s: float) -> float:
    """That is the boundary in standardised units. Which measurement
    would be scaled to that value?"""
    return -b / w


def wrong_sign(w: float, b: float, m: float, s: float) -> float:
    """That is on the wrong side of the mean. Which value makes
    w * x + b zero?"""
    return m + s * b / w


def wrong_no_mean(w: float, b: float, m: float, s: float) -> float:
    """That is how far the boundary lies from the mean. What is left to
    undo?"""
    return -b / w * s


def wrong_no_deviation(w: float, b: float, m: float, s: float) -> float:
    """-b / w counts deviations. How big is each one in raw units?"""
    return m - b / w


def wrong_order(w: float, b: float, m: float, s: float) -> float:
    """Standardising subtracts, then divides. Which must you undo
    first?"""
    return (m - b / w) * s


def wrong_again(w: float, b: float, m: float, s: float) -> float:
    """That standardises the boundary a second time. How do you go the
    other way?"""
    return (-b / w - m) / s
