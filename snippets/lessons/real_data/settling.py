"""Gradient descent arrives at the numbers that `fit` finds."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries.plot import GREY, INK, VIOLET, chart, label
from lessons.real_data.two_ways import fitted, path

steps = np.unique(np.geomspace(1, len(path) - 1, 80).round().astype(int))
walked = np.array([[*path[step].w, path[step].b] for step in steps])
curves = [
    ("w₁", fitted.w[0], INK),
    ("w₂", fitted.w[1], VIOLET),
    ("b", fitted.b, GREY),
]

ax = chart("step (log scale)", "value")
ax.set(
    xscale="log", xlim=(1, 2000), ylim=(-1.6, 4.6), yticks=range(-1, 5)
)
ax.set_xticks([1, 10, 100, 1000], ["1", "10", "100", "1,000"])
for values, (name, goal, colour) in zip(walked.T, curves, strict=True):
    ax.axhline(goal, color=colour, lw=1, ls="dashed")
    ax.plot(steps, values, color=colour)
    label(ax, (2000, goal), name, colour, (5, 0), ha="left")
plt.show()
taken = len(path) - 1
