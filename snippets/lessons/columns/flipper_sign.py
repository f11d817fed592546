"""Among birds of one mass, the males have the shorter flippers."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import fit, one_hot, standard_errors
from boundaries.plot import (
    BLUE,
    FULL,
    RED,
    VIOLET,
    chart,
    draw_points,
    label,
)
from lessons.columns.complete_rows import birds, mass, y
from lessons.columns.slices import AXES, LIMITS, SEXES

flipper = birds["flipper_length"]
X = np.c_[flipper, mass]
alone, both = fit(flipper, y), fit(X, y)
with_species = fit(np.c_[X, one_hot(birds["species"])], y)
r = np.corrcoef(flipper, mass)[0, 1]
errors = standard_errors(flipper, *alone)[0], standard_errors(X, *both)[0]

band = 4.2, 4.8
inside = (band[0] <= mass) & (mass <= band[1])
female, male = (flipper[inside & (y == k)].mean() for k in (0, 1))

ax = chart("flipper length (mm)", AXES[1], size=FULL)
ax.set(xlim=(168, 238), ylim=LIMITS[1])
ax.axhspan(*band, color=VIOLET, alpha=0.13, lw=0)
draw_points(ax, X, y, names=SEXES, size=5)
middle = sum(band) / 2
label(ax, (169.5, middle), "males", RED, ha="left", weight="bold")
label(ax, (237, middle), "females", BLUE, ha="right", weight="bold")
plt.show()
