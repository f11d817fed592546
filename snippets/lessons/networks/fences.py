"""The ring under two units, and under three."""

import matplotlib.pyplot as plt

from boundaries.data import ring
from boundaries.plot import PANEL, draw_points, plane
from lessons.networks.panel import draw_network
from lessons.networks.training import train

X, y = ring()
for units in [2, 3]:
    ax = plane((-2, 2), (-2, 2), title=f"{units} units", size=PANEL)
    draw_network(ax, train(X, y, units, seed=1)[-1])
    draw_points(ax, X, y, size=5)
plt.show()
