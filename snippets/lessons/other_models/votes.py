"""Labels as votes, and votes as a score."""

import math

from boundaries.arrays import Ints


def vote(labels: Ints) -> float:
    """The log-odds of class 1, with half a vote added to each side."""
    ones = int(labels.sum())
    zeros = len(labels) - ones
    return math.log((ones + 0.5) / (zeros + 0.5))
