"""Two truths that agree wherever there are rows, and the fits."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import score, sigmoid
from boundaries.plot import FAINT, GREY, INK, VIOLET, chart, label
from lessons.odds.one_more_hour import b, w
from lessons.odds.students import X, y
from lessons.uncertainty.refits import refits

study = 2
sleep = np.linspace(0, 24, 97)
rows = np.column_stack([np.full_like(sleep, study), sleep])
seen = X[:, 1].min(), X[:, 1].max()
overslept = np.maximum(0, sleep - seen[1])

ax = chart("hours of sleep", "probability of passing")
ax.axvspan(*seen, color=FAINT, alpha=0.4, lw=0)
for model in refits(len(y), 20):
    p = sigmoid(score(rows, *model))
    ax.plot(sleep, p, color=VIOLET, lw=0.8, alpha=0.4)
other = sigmoid(score(rows, w, b) - 0.09 * overslept**2)
ax.plot(sleep, other, "--", color=INK, lw=1.5)
label(ax, (6, 0.93), "the data", GREY)
label(ax, (20, 0.88), "the fits", VIOLET, weight="bold")
label(ax, (20.6, 0.36), "just as", weight="bold")
label(ax, (20.6, 0.27), "possible", weight="bold")
ax.set(xlim=(0, 24), ylim=(0, 1.03), xticks=range(0, 25, 6))
plt.show()
