"""Twelve made-up messages, placed by their number of links."""

import matplotlib.pyplot as plt

from boundaries.plot import chart, draw_points
from lessons.probability.draw_filter import links, y

ax = chart("links in the message, x", "", size=(4.5, 1.5))
ax.set(xlim=(-0.5, 12.5), ylim=(-1, 1), yticks=[])
ax.set_xticks(range(0, 13, 2))
ax.spines["left"].set_visible(False)
points = [(x, 0) for x in links]
draw_points(ax, points, y, names=["genuine (0)", "spam (1)"], size=10)
plt.show()
