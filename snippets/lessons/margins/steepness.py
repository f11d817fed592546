"""One line, with three different fields."""

from functools import partial

import matplotlib.pyplot as plt

from boundaries import score, sigmoid
from boundaries.plot import (
    PANEL,
    draw_boundary,
    draw_field,
    draw_points,
    label,
    plane,
)
from lessons.margins.scaled import b, factors, point, w

names = ["halved", "as before", "doubled"]

for k, name in zip(factors[:3], names, strict=True):
    z_of = partial(score, w=k * w, b=k * b)
    title = f"k = {k}: {name}"
    ax = plane((0, 10), (0, 10), title=title, size=PANEL)
    draw_field(ax, z_of)
    draw_boundary(ax, z_of)
    draw_points(ax, [point], [1], size=9)
    label(ax, point, f"p = {sigmoid(z_of(point)):.3f}", shift=(8, 16))
plt.show()
