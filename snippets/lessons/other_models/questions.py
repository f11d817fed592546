"""The question that best sorts some rows by class."""

import numpy as np

from boundaries.arrays import Floats, Ints


def best_question(
    X: Floats,
    y: Ints,
) -> tuple[int, float] | None:
    """The column and cut of least mix."""
    best, least = None, np.inf
    # How many rows each cut has on each side.
    below = np.arange(1.0, len(y))
    above = len(y) - below
    for j, column in enumerate(X.T):
        order = column.argsort(kind="stable")
        x = column[order]
        ones = np.cumsum(y[order])
        # The share of 1s below, and above.
        p = ones[:-1] / below
        q = (ones[-1] - ones[:-1]) / above
        mix = below * p * (1 - p)
        mix += above * q * (1 - q)
        cuts = (x[:-1] + x[1:]) / 2
        # Equal values leave no gap to cut.
        mix[cuts == x[1:]] = np.inf
        # Round, so that ties are ties.
        mix = mix.round(9)
        if mix.min() < least:
            best = j, float(cuts[mix.argmin()])
            least = mix.min()
    return best
