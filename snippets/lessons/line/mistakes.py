"""The line over last year's applicants, with its mistakes ringed."""

import matplotlib.pyplot as plt

from boundaries import score
from boundaries.plot import (
    draw_boundary,
    draw_points,
    draw_sides,
    plane,
    ring_points,
)
from lessons.line.all_at_once import X, b, right, w, y

ax = plane((0, 10), (0, 10), "exam 1 mark, x₁", "exam 2 mark, x₂")
draw_sides(ax, lambda X: score(X, w, b))
draw_boundary(ax, lambda X: score(X, w, b))
draw_points(ax, X, y, names=["rejected (0)", "admitted (1)"])
ring_points(ax, X[~right], size=17)
plt.show()
