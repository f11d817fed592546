"""Lab: choose a third measurement, and where to slice through it."""

import numpy as np

from boundaries import fit
from lessons.columns.add_species import sizes
from lessons.columns.complete_rows import birds, y
from lessons.columns.slices import AXES, LIMITS, SEXES, sliced_scores
from lessons.lab import Scene, choice, lab, steps

SLICES: dict[str, list[float]] = {
    "bill depth": [14, 15.5, 17, 18.5, 20],
    "flipper length": [180, 190, 200, 210, 220],
}


def sliced(name: str, held: float, near_only: bool) -> Scene:
    third = birds[name.replace(" ", "_")]
    X = np.c_[sizes, third]
    model = fit(X, y)
    note = f"The line is for a {name} of {held} mm."
    if not near_only:
        return {"scores": sliced_scores(model, X, [held]), "note": note}
    reach = (SLICES[name][1] - SLICES[name][0]) / 2
    near = abs(third - held) <= reach
    scores = sliced_scores(model, X[near], [held])
    return {
        "X": sizes[near],
        "y": y[near],
        "scores": scores,
        "note": note,
    }


def column(name: str) -> Scene:
    return {
        "cases": [
            {"cases": [sliced(name, at, near) for at in SLICES[name]]}
            for near in (False, True)
        ]
    }


LAB = lab(
    X=sizes,
    y=y,
    limits=LIMITS,
    axes=AXES,
    classes=SEXES,
    cases=[column(name) for name in SLICES],
    by=["column", "birds", "slice"],
    controls=[
        choice("column", ["depth", "flipper"], "Third column"),
        choice("birds", ["all", "near the slice"], "Birds"),
        steps("slice", ["lowest", "low", "middle", "high", "highest"], 2),
    ],
    show=["mistakes"],
    readouts={"rows": "Birds shown", "accuracy": "Accuracy on them"},
)
