"""One model: a circle in the features, a line in their squares."""

import matplotlib.pyplot as plt

from boundaries import score
from boundaries.plot import (
    PANEL,
    draw_boundary,
    draw_points,
    draw_sides,
    plane,
)
from lessons.rings.squares import X, b, squares, w, y

ax = plane((-2, 2), (-2, 2), title="As measured: a circle", size=PANEL)
draw_sides(ax, lambda X: score(X**2, w, b))
draw_boundary(ax, lambda X: score(X**2, w, b))
draw_points(ax, X, y, size=5)

ax = plane((-0.2, 3), (-0.2, 3), "x₁²", "x₂²", "Squared: a line", PANEL)
draw_sides(ax, lambda squares: score(squares, w, b))
draw_boundary(ax, lambda squares: score(squares, w, b))
draw_points(ax, squares, y, size=5)
plt.show()
