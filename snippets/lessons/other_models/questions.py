"""The question that best sorts some rows by class."""

import numpy as np

from boundaries.arrays import Floats, Ints


def best_question(X: Floats, y: Ints) -> tuple[int, float] | None:
    """A column and a cut. In a tie, the first wins."""
    best, least = None, np.inf
    below = np.arange(1.0, len(y))
    above = len(y) - below
    for j in range(X.shape[1]):
        order = np.argsort(X[:, j], kind="stable")
        x, ones = X[order, j], np.cumsum(y[order])
        p = ones[:-1] / below
        q = (ones[-1] - ones[:-1]) / above
        mix = below * p * (1 - p) + above * q * (1 - q)
        cuts = (x[:-1] + x[1:]) / 2
        mix[cuts == x[1:]] = np.inf  # no gap to cut
        mix = mix.round(9)  # so that ties are ties
        if mix.min() < least:
            best = j, float(cuts[mix.argmin()])
            least = mix.min()
    return best
