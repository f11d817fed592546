"""A line that keeps the disc and cuts off part of the ring."""

import matplotlib.pyplot as plt

from boundaries import score
from boundaries.plot import (
    BLUE,
    RED,
    draw_boundary,
    draw_points,
    draw_sides,
    label,
    plane,
)
from lessons.rings.straight import X, w, y

b = 0.75

ax = plane((-2, 2), (-2, 2))
draw_sides(ax, lambda X: score(X, w, b))
draw_boundary(ax, lambda X: score(X, w, b))
draw_points(ax, X, y, size=6)
label(ax, (-1.4, 1.8), "scrap", BLUE, weight="bold")
label(ax, (1.4, 1.8), "pass", RED, weight="bold")
plt.show()
