"""Equal steps in study, seen as odds and as probability."""

from itertools import pairwise

import matplotlib.pyplot as plt
import numpy as np

from boundaries import score, sigmoid
from boundaries.plot import INK, PANEL, VIOLET, chart, label
from lessons.odds.one_more_hour import b, sleep, w

hours = range(2, 8)
z = score([[study, sleep] for study in hours], w, b)
odds, p = np.exp(z), sigmoid(z)
factors = [f"×{new / old:.2f}" for old, new in pairwise(odds)]
gains = [f"+{gain:.2f}" for gain in np.diff(p)]

for name, title, heights, steps, top in [
    ("odds", "Odds: the same factor", odds, factors, 15),
    ("probability", "Probability: uneven gains", p, gains, 1.05),
]:
    ax = chart("hours of study", name, title, PANEL)
    ax.set(xlim=(1.3, 7.3), ylim=(0, top), xticks=hours)
    ax.step(hours, heights, where="post", color=VIOLET, lw=1.3)
    ax.plot(hours, heights, "o", color=INK, ms=5, clip_on=False)
    for k in range(1 if name == "odds" else 0, 5):
        at = (hours[k + 1], heights[k + 1])
        label(ax, at, steps[k], VIOLET, (-5, 7), ha="right")
plt.show()
