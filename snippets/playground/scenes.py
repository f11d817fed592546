"""The fits that the playground draws."""

import numpy as np

from boundaries import SeparationError
from boundaries.arrays import Floats, Ints
from boundaries.features import mean_and_deviation
from lessons.lab import Scene
from playground.columns import axes_of
from playground.pipeline import held_out, logistic, training_rows


def prepared(X: Floats, y: Ints) -> Scene:
    """What every fit of these rows shares."""
    held = held_out(y)
    centre, spread = mean_and_deviation(np.delete(X, held, axis=0))
    return {"held_out": held, "centre": centre, "spread": spread}


def fitted(X: Floats, y: Ints, degree: int, penalty: float) -> Scene:
    """The weights, or `unfitted` if the training rows are separated."""
    columns, rows = axes_of(X, ["x₁", "x₂"]), training_rows(y)
    try:
        w, b = logistic(columns, y, rows, degree, penalty).model
    except SeparationError:
        return {"unfitted": True}
    return {"w": w, "b": b}
