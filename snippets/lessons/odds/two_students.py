"""The exam model's field, and one more hour for two students."""

import matplotlib.pyplot as plt

from boundaries import score, sigmoid
from boundaries.plot import (
    INK,
    draw_arrow,
    draw_boundary,
    draw_field,
    label,
    plane,
)
from lessons.odds.one_more_hour import b, sleep, w

ax = plane((0, 10), (0, 10), "hours of study", "hours of sleep")
draw_field(ax, lambda X: score(X, w, b))
draw_boundary(ax, lambda X: score(X, w, b))
for name, study, shift in [("Ana", 3, -30), ("Ben", 6, 18)]:
    start, end = (study, sleep), (study + 1, sleep)
    before, after = sigmoid(score([start, end], w, b))
    ax.plot(*start, "D", color=INK, ms=5, zorder=4)
    draw_arrow(ax, start, end)
    label(ax, start, name, shift=(-10, 14), weight="bold")
    text = f"{before:.2f} to {after:.2f}"
    label(ax, start, text, shift=(shift, -17))
label(ax, (1.5, 1), "fail", weight="bold")
label(ax, (8.5, 9), "pass", weight="bold")
label(ax, (6.6, 2.3), "p = 0.5", rotation=-58)
plt.show()
