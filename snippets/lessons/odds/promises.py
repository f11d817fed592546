"""Promised against observed pass rates, for two models."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import sigmoid
from boundaries.plot import GREY, INK, VIOLET, label, plane
from lessons.odds.calibration import edges, passed, z

ax = plane((0, 1), (0, 1), "probability given", "share who passed")
ax.plot([0, 1], [0, 1], "--", color=GREY, lw=1.3)
for scale, style, colour in [(1, "o-", INK), (3, "s:", VIOLET)]:
    p = sigmoid(scale * z)
    group = np.digitize(p, edges[1:-1])
    given = [p[group == k].mean() for k in range(5)]
    seen = [passed[group == k].mean() for k in range(5)]
    ax.plot(given, seen, style, color=colour)
label(ax, (0.66, 0.8), "fitted", weight="bold")
label(ax, (0.87, 0.6), "tripled", VIOLET, weight="bold")
plt.show()
