"""Promised against observed illness, before and after correction."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import score, sigmoid
from boundaries.arrays import Floats
from boundaries.data import clusters
from boundaries.plot import GREY, INK, VIOLET, label, plane
from lessons.rare_classes.screening import balance, balanced, share

X, y = clusters(100_000, share=share, seed=1)
z = score(X, *balanced)


def promises(p: Floats) -> Floats:
    """For five groups, the mean probability and the share who are ill."""
    group = np.digitize(p, [0.2, 0.4, 0.6, 0.8])
    rows = np.column_stack([p, y])
    return np.array([rows[group == k].mean(axis=0) for k in range(5)])


before = promises(sigmoid(z))
after = promises(sigmoid(z - np.log(balance)))

limits = (-0.02, 1.02)
ax = plane(limits, limits, "probability given", "share who are ill")
ax.plot([0, 1], [0, 1], "--", color=GREY, lw=1.3)
ax.plot(*after.T, "o-", color=INK)
ax.plot(*before.T, "s:", color=VIOLET)
label(ax, (0.42, 0.62), "corrected", weight="bold")
label(ax, (0.64, 0.24), "balanced", VIOLET, weight="bold")
plt.show()
