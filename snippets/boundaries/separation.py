"""Deciding whether a finite best fit exists."""

import numpy as np

from boundaries.arrays import Floats
from boundaries.rescaling import SAME

NOISE = 1e-13  # the rounding that builds up in a long sum


class SeparationError(ValueError):
    """No finite best fit exists, because the classes don't overlap.

    Some boundary has no point on its wrong side, so larger weights
    always lower the loss. The message names the columns that do it. On a
    real table, suspect a leak before you add a penalty.
    """


def separable(A: Floats) -> bool:
    """Can some weights v raise one margin in `A @ v` and lower none?

    They can't exactly when the rows can cancel out: when one share of
    each row, plus extra shares of some, sums to zero. So this looks for
    the extra shares that leave least, bringing in one row at a time:
    Lawson and Hanson's non-negative least squares.

    It first makes the columns perpendicular, and of length 1. That keeps
    the answer and makes it clear-cut: what is left ends with a length of
    0 if the rows cancel, and of 1 or more if they don't.
    """
    unit = A / np.linalg.norm(A, axis=1, keepdims=True)
    rows, sizes, _ = np.linalg.svd(unit, full_matrices=False)
    rows = rows[:, sizes > SAME * sizes[0]]
    total = rows.sum(axis=0)
    used, extra = np.zeros(0, dtype=int), np.zeros(0)
    for _ in range(100 * len(total)):  # far more rounds than it takes
        best = np.linalg.lstsq(rows[used].T, -total)[0]
        if np.any(best < 0):  # go until a share is 0, and drop its row
            way = np.where(best < 0, extra, np.inf) / (extra + abs(best))
            extra += way.min() * (best - extra)
            used = np.delete(used, way.argmin())
            extra = np.delete(extra, way.argmin())
            continue
        left = total + best @ rows[used]
        if np.linalg.norm(left) < 0.5:  # it ends at 0, or at 1 or more
            return False
        along = rows @ left  # below 0 for a row that would cancel more
        along[used] = 0
        if along.min() > -NOISE * np.linalg.norm(left):
            break
        used, extra = np.append(used, along.argmin()), np.append(best, 0)
    return True
