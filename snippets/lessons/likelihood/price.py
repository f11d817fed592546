"""A point's loss, against the probability given to its label."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries.plot import VIOLET, chart, label
from lessons.likelihood.facts import prices, samples

ax = chart("probability given to the truth", "the point's loss")
ax.set(xlim=(-0.02, 1.02), ylim=(0, 5.2), xticks=[0, 0.5, 1])
given = np.geomspace(0.005, 1, 80)
ax.plot(given, -np.log(given))
ax.plot(samples, prices, "o", color=VIOLET)
for at, words, shift, side in zip(
    zip(samples, prices, strict=True),
    ["right", "fifty-fifty", "sure and wrong"],
    [(0, 14), (0, 14), (10, 0)],
    ["center", "left", "left"],
    strict=True,
):
    label(ax, at, f"{words}: {at[1]:.2f}", VIOLET, shift, ha=side)
plt.show()
