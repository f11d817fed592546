"""Lab: sort the birds by a third column, and give it to the model."""

import numpy as np

from boundaries import fit, one_hot
from lessons.columns.add_species import sizes
from lessons.columns.complete_rows import birds, y
from lessons.columns.slices import (
    AXES,
    LIMITS,
    SEXES,
    slice_of,
    sliced_scores,
)
from lessons.lab import Scene, choice, lab

COLUMNS = ["species", "island", "year"]


def sorted_by(name: str, used: bool) -> Scene:
    column = birds[name]
    X = np.c_[sizes, one_hot(column)] if used else sizes
    model = fit(X, y)
    tiles: list[Scene] = [{"title": "All the birds", "unfitted": True}]
    for level in np.unique(column):
        own = column == level
        w, b = slice_of(model, held=X[own][0, 2:])
        title = str(level).replace("Adelie", "Adélie")
        tiles.append(
            {"title": title, "X": sizes[own], "y": y[own], "w": w, "b": b}
        )
    return {"tiles": tiles, "scores": sliced_scores(model, X, X[0, 2:])}


LAB = lab(
    X=sizes,
    y=y,
    limits=LIMITS,
    axes=AXES,
    classes=SEXES,
    note="Across: bill length. Up: body mass.",
    cases=[
        {"cases": [sorted_by(name, used) for used in (False, True)]}
        for name in COLUMNS
    ],
    by=["column", "used"],
    controls=[
        choice("column", COLUMNS, "Sort by"),
        choice("used", ["no", "yes"], "Tell the model"),
    ],
    show=[],
    readouts=["training"],
)
