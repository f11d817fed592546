"""The sigmoid, with the five messages' scores marked."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import sigmoid
from boundaries.plot import FAINT, VIOLET, chart, label
from lessons.probability.scores import b, link_counts, w

z = np.linspace(-6, 6, 121)

ax = chart("score, z", "probability of spam, p")
ax.set(xlim=(-6, 6), ylim=(-0.04, 1.04), yticks=[0, 0.5, 1])
ax.set_xticks(range(-6, 7, 3))
ax.grid(axis="y", color=FAINT)
ax.plot(z, sigmoid(z))
for x in link_counts:
    point = (w * x + b, float(sigmoid(w * x + b)))
    ax.plot(*point, "D", color=VIOLET)
    shift = (-20, 11) if x <= 6 else (20, -11)
    label(ax, point, f"{point[1]:.2f}", VIOLET, shift, weight="bold")
plt.show()
