"""How far each model's boundary moves from sample to sample."""

import matplotlib.pyplot as plt

from boundaries.data import moons
from boundaries.plot import PANEL, VIOLET, draw_points, on_grid, plane
from lessons.other_models.refits import NUDGE, refits

samples = 8
for title, k in [("Plain line", None), ("1 neighbour", 1)]:
    ax = plane((-2, 2), (-2, 2), title=title, size=PANEL)
    for z_of in refits(k, samples):
        grid = on_grid(ax, z_of, 120)
        ax.contour(*grid, [0], colors=VIOLET, linewidths=1, alpha=0.6)
    draw_points(ax, *moons(120, NUDGE, seed=99), size=4)
plt.show()
