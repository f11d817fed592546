"""Deciding whether a finite best fit exists."""

import numpy as np

from boundaries.arrays import Floats


class SeparationError(ValueError):
    """No finite best fit exists, because the classes don't overlap.

    Some boundary has no point on its wrong side, so larger weights
    always lower the loss. A penalty gives a finite answer.
    """


def separable(rows: Floats) -> bool:
    """Can some weights raise one of `rows @ weights` and lower none?

    They can't exactly when a mix of the rows, with at least one
    share of each, sums to zero. This looks for that mix by Lawson
    and Hanson's non-negative least squares.
    """
    rows = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    A, sizes, _ = np.linalg.svd(rows, full_matrices=False)
    A = A[:, sizes > 1e-10 * sizes[0]]
    total = left = A.sum(axis=0)
    used, extra = np.zeros(0, dtype=int), np.zeros(0)
    for _ in range(30 * A.shape[1]):
        # A is orthonormal, so separable rows always leave 1 or more.
        if left @ left < 0.25:
            return False
        pull = A @ left
        pull[used] = 0
        if pull.min() >= -1e-13 * np.linalg.norm(left):
            break
        used, extra = np.append(used, pull.argmin()), np.append(extra, 0)
        while True:
            best = np.linalg.lstsq(A[used].T, -total)[0]
            (low,) = np.nonzero(best < 0)
            if not low.size:
                break
            # Go towards `best` until a share reaches zero, and drop it.
            reach = extra[low] / (extra[low] - best[low])
            extra += reach.min() * (best - extra)
            keep = np.arange(len(used)) != low[reach.argmin()]
            used, extra = used[keep], np.maximum(extra[keep], 0)
        extra = best
        left = total + extra @ A[used]
    return True
