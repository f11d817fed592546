"""Two slices of one model, each with the birds that lie near it."""

from functools import partial

import matplotlib.pyplot as plt
import numpy as np

from boundaries import accuracy, fit, predict, score
from boundaries.plot import (
    PANEL,
    chart,
    draw_boundary,
    draw_points,
    draw_sides,
)
from lessons.columns.add_species import sizes
from lessons.columns.complete_rows import birds, y
from lessons.columns.slices import AXES, LIMITS, slice_of

X = np.c_[sizes, birds["bill_depth"]]
model = fit(X, y)
share = accuracy(y, predict(X, *model))

depths, reach = [15.5, 18.5], 0.75
for depth in depths:
    ax = chart(*AXES, f"bill depth {depth} mm", PANEL)
    ax.set(xlim=LIMITS[0], ylim=LIMITS[1])
    w, b = slice_of(model, [depth])
    draw_sides(ax, partial(score, w=w, b=b))
    draw_boundary(ax, partial(score, w=w, b=b))
    near = abs(X[:, 2] - depth) <= reach
    draw_points(ax, sizes[near], y[near], size=5)
plt.show()
