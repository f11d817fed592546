"""Three models, each fitted to many samples of the moons."""

from functools import partial

from boundaries.data import moons
from lessons.other_models.contest import plain_line
from lessons.other_models.neighbours import neighbours
from lessons.other_models.patterns import ROWS
from lessons.other_models.table import Scoring

NUDGE = 0.3


def refits(k: int | None, samples: int) -> list[Scoring]:
    """The plain line, or else k neighbours."""
    model = plain_line if k is None else partial(neighbours, k=k)
    return [model(*moons(ROWS, NUDGE, seed)) for seed in range(samples)]
