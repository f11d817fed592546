"""Newton's method, with its safeguards."""

from collections.abc import Callable

import numpy as np

from boundaries.arrays import Floats
from boundaries.separation import NOISE, SeparationError, separable

# A loss at one place, with its slope and its curvature there.
Bowl = tuple[float, Floats, Floats]

SETTLED = 1e-5  # a step that changes every margin by less is the last
FLAT = 1e-7  # a bowl that curves less in some direction may not end
USUAL_STEPS = 15  # a fit that takes more may never end
MOST_STEPS = 2000
SEPARATED = "no best fit exists: look for a leak, or else add a penalty"
TINY = 1e-300  # keeps a step from dividing by a curvature of zero


def newtons_method(
    bowl_at: Callable[[Floats], Bowl], A: Floats, penalised: bool
) -> Floats:
    """The weights v with the least loss, where `A @ v` is the margins.

    Each step goes to the bottom of the bowl that has the loss's slope and
    curvature, and is halved until it doesn't raise the loss.

    The first step falls short, because the loss curves most at zero. It
    is a least-squares fit, and dividing it by the share of the labels
    that it leaves unexplained (taken as 0.4 at least) saves a step or
    two. At zero each margin's loss is log 2, so that share is known.

    With no penalty there may be no bottom. To settle in a bowl that
    curves in every direction proves that there is one. In any other case
    `separable` decides, which is exact but slow.
    """
    v = np.zeros(A.shape[1])
    loss, slope, curvature = bowl_at(v)
    for count in range(MOST_STEPS):
        curvature += np.diag(NOISE * curvature.diagonal() + TINY)
        step = np.linalg.solve(curvature, -slope)
        if count == 0:  # the first step falls short, so stretch it
            step /= max(0.4, 1 + slope @ step * np.log(2) / loss)
        settled = np.all(abs(A @ step) < SETTLED * (1 + abs(A @ v)))
        if not penalised and (settled or count == USUAL_STEPS):
            least = np.linalg.eigvalsh(curvature).min()
            curved = least > FLAT * (1 + curvature.trace())
            if not (settled and curved) and separable(A):
                raise SeparationError(SEPARATED)
        if settled:
            return v + step
        while (bowl := bowl_at(v + step))[0] > loss * (1 + NOISE):
            step /= 2  # the loss would rise, so go half as far
        loss, slope, curvature = bowl
        v += step
    raise ValueError("the fit did not settle: use a larger penalty")
