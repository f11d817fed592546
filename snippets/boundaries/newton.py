"""Newton's method, with the care that real columns need."""

from collections.abc import Callable

import numpy as np

from boundaries.arrays import Floats
from boundaries.separation import SeparationError, separable

# From margins to the summed loss, its slope and its curvature.
Loss = Callable[[Floats], tuple[float, Floats, Floats]]


def rescale(X: Floats, penalty: float) -> tuple[Floats, Floats]:
    """Restate the features and a constant 1 as tame, distinct ones.

    Returns those, one *column* per point, and the matrix that turns
    their weights into the raw weights followed by the bias.
    """
    if not 0 <= penalty < np.inf:
        raise ValueError(f"penalty must be 0 or more, not {penalty}")
    n, d = X.shape
    # Medians, so that one wild row can't squash all the others.
    sample = X[:: 1 + n // 200]
    centre = np.sort(sample, axis=0)[len(sample) // 2]
    spread = np.sort(abs(sample - centre), axis=0)[len(sample) // 2]
    Z = np.ones((d + 1, n))
    np.subtract(X.T, centre[:, None], out=Z[:d])
    rounding = 1e-15 * abs(centre)
    for j in np.flatnonzero(spread <= rounding):
        widest = abs(Z[j]).max()
        spread[j] = widest if widest > rounding[j] else np.inf
    shrink = 1 / np.hypot(spread, np.sqrt(penalty / n))
    Z[:d] *= shrink[:, None]
    to_raw = np.diag(np.append(shrink, 1))
    to_raw[d, :d] = -centre * shrink

    # Merge features that repeat, and pull apart those that nearly do.
    unit = Z / np.sqrt(np.einsum("ij,ij->j", Z, Z))
    sizes = np.linalg.eigvalsh(unit @ unit.T)
    if sizes[0] < 1e-6 * sizes[-1]:
        both = np.vstack([unit.T, np.sqrt(penalty) * to_raw[:d]])
        _, sizes, axes = np.linalg.svd(both, full_matrices=False)
        real = sizes > 1e-10 * sizes[0]
        turn = axes[real].T * (np.sqrt(n) / sizes[real])
        return turn.T @ Z, to_raw @ turn
    return Z, to_raw


def minimise(loss: Loss, A: Floats, ridge: Floats) -> Floats:
    """The v that minimises loss(v @ A) + v @ ridge @ v / 2.

    Each column of A gives one margin, and the loss falls as any of
    them grows.
    """
    v, margins = np.zeros(len(A)), np.zeros(A.shape[1])
    height, slope, curve = loss(margins)
    exists = bool(ridge.any())
    for count in range(2000):
        curve = curve + ridge
        # A flat direction would make the matrix singular.
        curve.flat[:: len(v) + 1] += 1e-14 * curve.diagonal() + 1e-300
        step = np.linalg.solve(curve, -slope - ridge @ v)
        if count == 0:
            # From zero, Newton's step falls short by about this much.
            step /= max(0.2, 1 + slope @ step * np.log(2) / height)
        change = step @ A
        settled = (1e5 * abs(change) - abs(margins)).max() < 1

        # To settle in a bowl that curves every way proves that there
        # is a best fit. Anything else needs the slower, exact test.
        if not exists and (settled or count == 15):
            bowl = np.linalg.eigvalsh(curve)
            proved = settled and bowl[0] > 1e-7 * max(1, bowl[-1])
            if not proved and separable(A.T):
                raise SeparationError(
                    "the classes are separated, so no finite best fit "
                    "exists: add a penalty, such as penalty=1.0"
                )
            exists = True
        if settled:
            return v + step

        for _ in range(60):
            there, moved = v + step, margins + change
            lower, slope, curve = loss(moved)
            lower += float(there @ ridge @ there) / 2
            if lower <= height * (1 + 1e-12):
                break
            step, change = step / 2, change / 2
        v, margins, height = there, moved, lower
    raise ValueError("the fit did not settle: use a larger penalty")


def check_precision(raw: Floats, tame: Floats) -> None:
    """Refuse weights whose scores rounding has spoilt."""
    if not np.all(abs(raw - tame) <= 1e-5 * (1 + abs(tame))):
        raise ValueError(
            "the columns vary too little for their size, so rounding "
            "spoils the scores: standardise X first"
        )
