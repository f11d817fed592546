"""Six patients in order of score, and a cut between them."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries.plot import (
    INK,
    chart,
    draw_arrow,
    draw_points,
    label,
)
from lessons.roc.sweep import y, z

ax = chart("score, z", "", size=(4.5, 2.0))
ax.set(xlim=(-3.6, 3.6), ylim=(-0.5, 1.3), yticks=[])
ax.set_xticks(range(-3, 4))
ax.spines["left"].set_visible(False)
points = np.column_stack([z, np.zeros(len(z))])
draw_points(ax, points, y, names=["healthy (0)", "ill (1)"], size=11)
ax.axvline(1.5, color=INK)
draw_arrow(ax, (1.5, 0.55), (0, 0.55))
label(ax, (0.2, 0.95), "lower the cut")
label(ax, (2.5, 0.95), "flagged")
plt.show()
