"""The validation cost of each threshold."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries.plot import INK, VIOLET, chart, label
from lessons.evaluation.costly_misses import best, candidates, cost

thresholds = np.arange(1, 61) / 100

ax = chart("threshold t", "validation cost")
ax.plot(thresholds, [cost(t) for t in thresholds], color=INK, lw=1.5)
ax.plot(candidates, [cost(t) for t in candidates], "o", color=VIOLET)
ax.set(xlim=(0, 0.6), ylim=(0, 200))
label(ax, (best, cost(best)), "chosen", VIOLET, (0, -18), weight="bold")
label(ax, (0.5, cost(0.5)), "default", VIOLET, (-24, 13))
plt.show()
