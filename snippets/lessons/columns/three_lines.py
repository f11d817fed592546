"""One model, and a line for each species."""

from functools import partial

import matplotlib.pyplot as plt

from boundaries import Model, boundary_x2, one_hot, score
from boundaries.data import SPECIES
from boundaries.plot import draw_boundary, label
from lessons.columns.add_species import b, w
from lessons.columns.canvas import draw_birds
from lessons.columns.slices import slice_of

ax = draw_birds()
places = [49.5, 59, 59]
for name, dummies, x1 in zip(
    SPECIES, one_hot(SPECIES), places, strict=True
):
    line = slice_of(Model(w, b), dummies)
    draw_boundary(ax, partial(score, w=line.w, b=line.b))
    label(
        ax,
        (x1, float(boundary_x2(*line, x1))),
        name,
        shift=(4, 8),
        weight="bold",
        rotation=-30,
    )
plt.show()
