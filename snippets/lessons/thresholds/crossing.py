"""The average cost of each choice, for one patient."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries.plot import GREY, INK, VIOLET, chart, label
from lessons.thresholds.costs import c_fn, c_fp

p = np.array([0, 1])
t = c_fp / (c_fp + c_fn)

ax = chart("probability of illness, p", "average cost")
ax.set(xlim=(0, 1), ylim=(0, c_fn))
ax.plot(p, p * c_fn, color=INK)
ax.plot(p, (1 - p) * c_fp, color=VIOLET)
ax.plot([t, t], [0, 2.4], "--", color=GREY, lw=1.3)
ax.plot(t, t * c_fn, "o", color=INK)
label(ax, (t, 2.4), f"t = {t}", shift=(0, 10))
label(ax, (0.66, 3.4), "send home", weight="bold")
label(ax, (0.75, 0.6), "flag", VIOLET, weight="bold")
plt.show()
