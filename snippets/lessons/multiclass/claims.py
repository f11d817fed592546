"""Three separate lines leave a gap, and overlap."""

from functools import partial

import matplotlib.pyplot as plt

from boundaries import score
from boundaries.plot import (
    BLUE,
    GREEN,
    RED,
    VIOLET,
    draw_arrow,
    draw_boundary,
    label,
    on_grid,
)
from lessons.multiclass.against_rest import models
from lessons.multiclass.canvas import draw_penguins

ax = draw_penguins(size=4)
for (w, b), colour in zip(models, [BLUE, RED, GREEN], strict=True):
    z_of = partial(score, w=w, b=b)
    tint = [(colour, 0.13)]
    ax.contourf(*on_grid(ax, z_of), [0, 1e300], colors=tint, zorder=0)
    draw_boundary(ax, z_of, colour=colour)
draw_arrow(ax, (35, 207), (44.6, 204.6))
label(ax, (35, 207), "none", VIOLET, (-3, 0), ha="right", weight="bold")
for spot in [(35, 220), (58.7, 216.5), (43.5, 168)]:
    label(ax, spot, "two", VIOLET, weight="bold")
plt.show()
