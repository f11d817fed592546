"""Models of many columns, cut down to bill length and body mass."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from boundaries import Model, score
from boundaries.arrays import Floats
from lessons.lab import scores_of

AXES = ("bill length (mm)", "body mass (kg)")
LIMITS = ((30, 62), (2.4, 6.6))
SEXES = ["female", "male"]


def slice_of(model: Model, held: ArrayLike) -> Model:
    """What is left when the columns after the first two are held."""
    return Model(model.w[:2], model.b + np.dot(held, model.w[2:]))


def sliced_scores(
    model: Model, X: Floats, held: ArrayLike
) -> dict[str, Any]:
    """The picture is of the slice, but each bird has its real score."""

    def z_of(rows: Floats) -> Floats:
        are_birds = rows.shape[1] == len(model.w)
        scorer = model if are_birds else slice_of(model, held)
        return score(rows, *scorer).round(3)

    return scores_of(z_of, X, LIMITS, nodes=2)  # enough for a flat score
