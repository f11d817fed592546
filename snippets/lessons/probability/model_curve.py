"""The filter's curve, over the messages that it must sort."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import sigmoid
from boundaries.plot import GREY, chart, draw_points, label
from lessons.probability.draw_filter import links, y
from lessons.probability.scores import b, w

x = np.linspace(-0.5, 12.5, 66)
cut = -b / w

ax = chart("links in the message, x", "probability of spam, p")
ax.set(xlim=(-0.5, 12.5), ylim=(-0.08, 1.08), yticks=[0, 0.5, 1])
ax.plot(x, sigmoid(w * x + b))
ax.axvline(cut, ls="--", color=GREY, lw=1.3)
draw_points(ax, np.column_stack([links, y]), y)
label(ax, (cut, 0.25), "the answer changes", GREY, (6, 0), ha="left")
plt.show()
