"""A trained network on XOR, and the same points in its hidden plane."""

from functools import partial

import matplotlib.pyplot as plt

from boundaries import score
from boundaries.plot import (
    PANEL,
    draw_boundary,
    draw_field,
    draw_points,
    plane,
)
from lessons.networks.clouds import HIDDEN_LIMITS, LIMITS, X, run_from, y
from lessons.networks.network import hidden
from lessons.networks.panel import draw_network

net = run_from("A")[-1]

ax = plane(*LIMITS, title="The whole network", size=PANEL)
ax.set(xticks=[0, 1], yticks=[0, 1])
draw_network(ax, net)
draw_points(ax, X, y)

ax = plane(*HIDDEN_LIMITS, "h₁", "h₂", "The hidden plane", PANEL)
last_layer = partial(score, w=net.w, b=net.b)
draw_field(ax, last_layer)
draw_boundary(ax, last_layer)
draw_points(ax, hidden(X, net), y)
plt.show()
