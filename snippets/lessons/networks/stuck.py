"""The loss from three starts, and where the stuck one ends."""

import matplotlib.pyplot as plt

from boundaries import log_loss
from boundaries.plot import (
    GREY,
    INK,
    PANEL,
    VIOLET,
    chart,
    draw_points,
    label,
    plane,
)
from lessons.networks.clouds import LIMITS, X, run_from, y
from lessons.networks.network import scorer
from lessons.networks.panel import draw_network

ax = chart("step", "log loss", "Three starts", PANEL)
ax.set(xlim=(0, 300), ylim=(0, 0.8))
for start, colour, step, shift in [
    ("A", INK, 60, (-9, -7)),
    ("B", GREY, 125, (9, 7)),
    ("C", VIOLET, 250, (0, 10)),
]:
    path = run_from(start)[:301]
    losses = [log_loss(y, scorer(net)(X)) for net in path]
    ax.plot(losses, color=colour)
    label(ax, (step, losses[step]), start, colour, shift)

ax = plane(*LIMITS, title="Where C ends", size=PANEL)
ax.set(xticks=[0, 1], yticks=[0, 1])
draw_network(ax, run_from("C")[-1])
draw_points(ax, X, y)
plt.show()
