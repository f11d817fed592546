"""The boundaries of many resamples, for two sizes of sample."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import boundary_x2
from boundaries.plot import PANEL, VIOLET, draw_points, plane
from lessons.odds.students import X, y
from lessons.uncertainty.refits import AXES, LIMITS, SIZES, refits

ends = np.array(LIMITS[0])
for n, size in zip(SIZES, [4.5, 3], strict=True):
    ax = plane(*LIMITS, *AXES, f"{n} students", PANEL)
    draw_points(ax, X[:n], y[:n], size=size)
    for w, b in refits(n, 40):
        heights = boundary_x2(w, b, ends)
        ax.plot(ends, heights, c=VIOLET, lw=0.8, alpha=0.4, zorder=4)
plt.show()
