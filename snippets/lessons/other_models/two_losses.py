"""The hinge loss and the log loss of a class 1 row."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries.plot import INK, VIOLET, chart, label

z = np.linspace(-2, 4, 121)

ax = chart("score z of a class 1 row", "loss")
ax.plot(z, np.logaddexp(0, -z), "--", color=INK)
ax.plot(z, np.maximum(0, 1 - z), color=VIOLET)
label(ax, (-1, 2), "hinge loss", VIOLET, (8, 6), ha="left")
label(ax, (1.5, 0.2), "log loss", INK, (0, 12), ha="left")
ax.set(xticks=range(-2, 5), yticks=range(4))
plt.show()
