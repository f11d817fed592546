"""Exercise: invent the features for a pattern, and see them fitted."""

from collections.abc import Callable

import numpy as np

from boundaries import accuracy, fit, predict, score, standardise
from boundaries.arrays import Floats, Ints
from lessons.lab import lab, scores_of

NAME = "features"
GOAL = 0.98


def starter(x1: float, x2: float) -> list[float]:
    return [x1, x2]


def solution(x1: float, x2: float) -> list[float]:
    return [x1, x2, x1**3]


def river() -> tuple[Floats, Ints]:
    points = np.random.RandomState(2).uniform(-2, 2, (260, 2)).round(2)
    x1, x2 = points.T
    side = x2 - (0.8 * x1**3 - 1.9 * x1)
    dry = abs(side) > 0.25
    return points[dry], (side[dry] > 0).astype(int)


X, y = river()
LIMITS = ((-2, 2), (-2, 2))


def flaw_in(rows: list[object]) -> str:
    """Why no model can be fitted to these rows, if none can."""
    try:
        table = np.array(rows, dtype=float)
    except (TypeError, ValueError):
        table = np.array([])
    if table.size == 0 or table.ndim > 2:
        return (
            "features did not give every house a row of numbers.\n"
            "Does it always return a flat list, of the same length?"
        )
    if not (abs(table) < 1e100).all():
        return (
            "At some house, a feature is NaN or too big to use.\n"
            "Do you divide by 0, or take a negative number's root or log?"
        )
    return ""


def verdict(share: float, count: int) -> tuple[bool, str]:
    features = "1 feature" if count == 1 else f"{count} features"
    told = f"The fit gets {share:.1%} right with {features}"
    if count > 3:
        asked = "Which can you do without?"
        return False, f"{told}, but you may use only three.\n{asked}"
    if share < GOAL:
        return False, f"{told}, and the goal is {GOAL:.0%}."
    return True, f"{told}."


def trial(
    features: Callable[..., object],
) -> tuple[bool, str, object] | None:
    rows = [features(x1, x2) for x1, x2 in X]
    if any(row is None for row in rows):
        return None
    if flaw := flaw_in(rows):
        return False, flaw, None
    known = np.array(rows, dtype=float).reshape(len(X), -1)
    scaled = standardise(known)
    w, b = fit(scaled, y, penalty=0.01)
    share = accuracy(y, predict(scaled, w, b))

    def z_of(points: Floats) -> Floats:
        table = np.array([features(x1, x2) for x1, x2 in points], float)
        table = np.nan_to_num(table, posinf=1e9, neginf=-1e9)
        return score(standardise(table, like=known), w, b)

    try:
        picture = scores_of(z_of, X, LIMITS)
    except (ArithmeticError, ValueError):  # only the houses count
        picture = None
    return *verdict(share, len(w)), picture


def right_wave(x1: float, x2: float) -> object:
    return x2, np.sin(x1), x1


def wrong_line(x1: float, x2: float) -> object:
    """These features allow only a straight line. Which power of x1
    rises, falls and rises again?"""
    return [x1, x2]


def wrong_square(x1: float, x2: float) -> object:
    """A square gives the boundary one bend. How many does the gap
    between the classes have?"""
    return [x1, x2, x1**2]


def wrong_cube_alone(x1: float, x2: float) -> object:
    """A cube alone only ever rises. What would make it dip in the
    middle?"""
    return [x2, x1**3]


LAB = lab(
    X=X,
    y=y,
    unfitted=True,
    limits=LIMITS,
    classes=["south bank (0)", "north bank (1)"],
    note="Each Check fits your features, and draws their boundary.",
    controls=[],
    show=[],
    readouts=[],
)
