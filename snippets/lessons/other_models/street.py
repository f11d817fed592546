"""The widest empty strip between two classes."""

import matplotlib.pyplot as plt

from boundaries import fit, score
from boundaries.plot import (
    VIOLET,
    draw_boundary,
    draw_points,
    on_grid,
    plane,
    ring_points,
)
from lessons.other_models.closest import X, close, penalty, wide, y

plain = fit(X, y, penalty)

ax = plane((-4.5, 4.5), (-4.5, 4.5))
grid = on_grid(ax, lambda rows: score(rows, *wide))
ax.contourf(*grid, [-1, 1], colors=[(VIOLET, 0.12)])
draw_boundary(ax, lambda rows: score(rows, *wide), colour=VIOLET)
draw_boundary(ax, lambda rows: score(rows, *plain), dashed=True)
draw_points(ax, X, y)
ring_points(ax, X[close])
plt.show()
