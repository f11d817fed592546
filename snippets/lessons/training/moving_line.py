"""The line early and late in the descent."""

from functools import partial

import matplotlib.pyplot as plt

from boundaries import score
from boundaries.plot import (
    PANEL,
    draw_boundary,
    draw_field,
    draw_points,
    plane,
)
from lessons.training.descend import X, path, y

for step in [100, 1000]:
    w, b = path[step]
    ax = plane((0, 10), (0, 10), title=f"Step {step:,}", size=PANEL)
    draw_field(ax, partial(score, w=w, b=b))
    draw_boundary(ax, partial(score, w=w, b=b))
    draw_points(ax, X, y, size=6)
plt.show()
