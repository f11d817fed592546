"""The S-curve steepens for as long as training runs."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import score, sigmoid
from boundaries.plot import GREY, INK, VIOLET, chart, draw_points
from lessons.overfitting.runaway import X, path, y

x = np.linspace(-0.3, 3.3, 120)

ax = chart("feature, x", "probability of class 1")
for step, colour, style in [
    (10, GREY, ":"),
    (100, INK, "--"),
    (1000, VIOLET, "-"),
]:
    p = sigmoid(score(x[:, None], *path[step]))
    ax.plot(x, p, style, color=colour, label=f" step {step:,}")
draw_points(ax, np.column_stack([X, y]), y, size=9)
ax.set(xticks=range(4), yticks=[0, 0.5, 1])
ax.legend(loc="upper left", borderaxespad=0)
plt.show()
