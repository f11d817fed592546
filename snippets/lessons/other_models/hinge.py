"""The weights with the least hinge loss plus penalty."""

import numpy as np

from boundaries.arrays import Floats


def least_hinge(A: Floats, charge: Floats) -> Floats:
    """`A @ v` is each row's score towards its own class.

    Newton's method needs a smooth loss. So the hinge's corner starts
    blurred, and is sharpened a little after each step.
    """

    def loss(v: Floats, blur: float) -> float:
        short = 1 - A @ v
        hinge = (short + np.hypot(short, blur)) / 2
        return float(hinge.sum() + charge @ v**2 / 2)

    v = np.zeros(len(charge))
    for blur in np.geomspace(1, 1e-8, 100):
        short = 1 - A @ v
        size = np.hypot(short, blur)
        slope = charge * v - (1 + short / size) @ A / 2
        curvature = A.T * (blur**2 / size**3 / 2) @ A + np.diag(charge)
        # Repeated columns would leave the step undecided.
        curvature += np.diag(1e-14 * curvature.diagonal())
        step, before = np.linalg.solve(curvature, slope), loss(v, blur)
        while loss(v - step, blur) > before:
            step /= 2  # the loss would rise, so go half as far
        v -= step
    return v
