"""How far from zero chance puts a weight whose true value is zero."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries.plot import FAINT, INK, VIOLET, chart, label
from lessons.uncertainty.schools import first_weight, schools

rng = np.random.RandomState(0)
estimates = [
    first_weight(np.column_stack([rng.poisson(X[:, 0] / 2), X]), y)
    for X, y in schools()
]
steps = np.array([w / error for w, error in estimates])
alarms = np.mean(abs(steps) > 1.96)

ax = chart("weight of coffee ÷ its standard error", "samples")
width = 1.96 / 5
edges = width * np.arange(-10, 11)
middles = edges[:-1] + width / 2
colours = [VIOLET if abs(x) > 1.96 else FAINT for x in middles]
counts = np.histogram(steps, edges)[0]
ax.bar(middles, counts, 0.9 * width, color=colours)
x = np.linspace(-4, 4, 80)
bell = np.exp(-(x**2) / 2) / np.sqrt(2 * np.pi)
ax.plot(x, len(steps) * width * bell, color=INK, lw=1.5)
for side in (-1, 1):
    share = np.mean(side * steps > 1.96)
    label(ax, (2.9 * side, 28), f"{share:.1%}", VIOLET, weight="bold")
ax.set_xticks([-1.96, 0, 1.96], ["−1.96", "0", "1.96"])
plt.show()
