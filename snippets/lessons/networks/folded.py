"""The corners of XOR, before and after the two hand-set units."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries.plot import (
    PANEL,
    VIOLET,
    draw_boundary,
    draw_points,
    draw_sides,
    label,
    plane,
)
from lessons.networks.by_hand import X, h1, h2, y

ax = plane((-0.5, 1.5), (-0.5, 1.5), title="Two units", size=PANEL)
ax.set(xticks=[0, 1], yticks=[0, 1])
for cut, name in [(0.5, "either on?"), (1.5, "both on?")]:
    ax.axline((0, cut), slope=-1, color=VIOLET, lw=1.3, ls="dashed")
    label(ax, (cut / 2, cut / 2), name, VIOLET, (7, 7), rotation=-45)
draw_points(ax, X, y, size=10)

reach = (-1.6, 1.6)
ax = plane(reach, reach, "h₁", "h₂", "The hidden plane", PANEL)
draw_sides(ax, lambda H: H[:, 0] - H[:, 1] - 1)
draw_boundary(ax, lambda H: H[:, 0] - H[:, 1] - 1)
H = np.column_stack([h1, h2])
draw_points(ax, H, y, size=10)
label(ax, H[0], "both off", shift=(0, 15))
label(ax, H[1], "both on", shift=(0, 15))
label(ax, H[2], "one on", shift=(0, -15))
plt.show()
