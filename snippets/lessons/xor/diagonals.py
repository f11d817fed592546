"""Join each class's points: the two joins cross only for XOR."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import score
from boundaries.data import xor
from boundaries.plot import (
    BLUE,
    PANEL,
    RED,
    VIOLET,
    draw_boundary,
    draw_points,
    label,
    plane,
)
from lessons.xor.easy import X, b, w, y

ax = plane((-2.5, 2.5), (-2.5, 2.5), title="room for a line", size=PANEL)
draw_boundary(ax, lambda X: score(X, w, b))
draw_points(ax, X, y, size=10)
for k, colour in enumerate([BLUE, RED]):
    ax.plot(*np.array(X)[np.equal(y, k)].T, ":", color=colour)

corners, labels = xor()
ax = plane((-0.5, 1.5), (-0.5, 1.5), title="XOR: no room", size=PANEL)
ax.set(xticks=[0, 1], yticks=[0, 1])
draw_points(ax, corners, labels, size=10)
for k, colour in enumerate([BLUE, RED]):
    ax.plot(*corners[labels == k].T, ":", color=colour)
ax.plot(0.5, 0.5, "D", color=VIOLET, ms=8)
label(ax, (0.5, 0.5), "centre", VIOLET, (14, 0), ha="left", weight="bold")
plt.show()
