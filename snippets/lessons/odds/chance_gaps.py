"""The calibration groups' gaps, against those that chance makes."""

import numpy as np

from boundaries.arrays import Floats
from lessons.odds.calibration import edges, p, passed

groups = np.eye(5)[np.digitize(p, edges[1:-1])]
errors = np.sqrt(p * (1 - p) @ groups)


def gaps(results: Floats) -> Floats:
    """Each group's passes less those promised, in standard errors."""
    return np.asarray((results - p) @ groups / errors)


ours = gaps(passed.astype(float))
assert abs(ours).argmax() == 0

# Exam results for which the probabilities are exactly right.
rng = np.random.RandomState(0)
reruns = (rng.uniform(size=(2000, len(p))) < p).astype(float)
as_large = np.mean(abs(gaps(reruns)).max(axis=1) >= ours[0])
