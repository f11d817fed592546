"""The four models, fitted and judged alike."""

from functools import partial

import numpy as np

from boundaries import fit, score
from boundaries.arrays import Floats, Ints
from lessons.other_models.neighbours import neighbours
from lessons.other_models.table import Scoring
from lessons.other_models.tree import tree
from lessons.other_models.widest_margin import widest_margin

SLIGHT = 1e-6  # a penalty that only keeps the weights finite

# The number of neighbours, the tree's depth and the margin's penalty.
SETTINGS = {
    "low": (21, 1, 100),
    "mid": (7, 4, 1),
    "high": (1, 12, 0.1),
}


def plain_line(X: Floats, y: Ints, penalty: float = SLIGHT) -> Scoring:
    w, b = fit(X, y, penalty)
    return partial(score, w=w, b=b)


def four_models(X: Floats, y: Ints, flexibility: str) -> list[Scoring]:
    k, depth, penalty = SETTINGS[flexibility]
    return [
        plain_line(X, y),
        widest_margin(X, y, penalty),
        neighbours(X, y, k),
        tree(X, y, depth),
    ]


def share_right(z_of: Scoring, X: Floats, y: Ints) -> float:
    return float(np.mean((z_of(X) >= 0) == y))
