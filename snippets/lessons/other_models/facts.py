"""Numbers that the lesson quotes."""

import numpy as np

from boundaries import fit, folds, margin, standardise
from boundaries.arrays import Ints
from boundaries.data import admissions, breast_cancer, moons
from lessons.other_models.closest import X, close, penalty, wide, y
from lessons.other_models.contest import (
    SETTINGS,
    four_models,
    plain_line,
    share_right,
)
from lessons.other_models.patterns import HELD_OUT, ROWS, STRETCH
from lessons.other_models.questions import best_question
from lessons.other_models.refits import NUDGE, refits

rows, held_out, stretch = ROWS, HELD_OUT, STRETCH
mid = SETTINGS["mid"]

marks, admitted = admissions()
first = best_question(marks, admitted)
assert first is not None
above = marks[:, first[0]] > first[1]
second = best_question(marks[above], admitted[above])

supports = close.sum()
widest = margin(X, y, *wide).min()
fitted = margin(X, y, *fit(X, y, penalty)).min()
hinges = np.maximum(0, 1 - np.array([-3, 0.5, 3]))

# The exercise with two units.
gaps = np.array([[1.5, 70], [1.8, 74]]) - [1.8, 71]
in_metres = np.linalg.norm(gaps, axis=1)
in_centimetres = np.linalg.norm(gaps * [100, 1], axis=1)

samples = 40


def steadiness(k: int | None) -> tuple[float, float]:
    """How often two fits disagree, and their mean accuracy."""
    points, labels = moons(HELD_OUT, NUDGE, seed=1000)
    said = np.array([z_of(points) >= 0 for z_of in refits(k, samples)])
    return np.mean(said[1:] != said[:-1]), np.mean(said == labels)


line, one, seven = (steadiness(k) for k in (None, 1, 7))

tumours, malignant = breast_cancer()
columns = tumours.shape[1]


def judge(train: Ints, held: Ints) -> list[float]:
    Z = standardise(tumours, like=tumours[train])
    known = Z[train], malignant[train]
    _, *others = four_models(*known, "mid")
    models = [plain_line(*known, penalty=mid[2]), *others]
    return [share_right(m, Z[held], malignant[held]) for m in models]


cancer = np.mean(
    [judge(*fold) for fold in folds(len(tumours), 5, seed=0)], axis=0
)
