"""The probability of admission at every point of the plane."""

import matplotlib.pyplot as plt

from boundaries import logit, score
from boundaries.plot import (
    GREY,
    draw_boundary,
    draw_field,
    draw_points,
    label,
    plane,
)
from lessons.margins.distances import b, w

ax = plane((0, 10), (0, 10), "exam 1 mark, x₁", "exam 2 mark, x₂")
draw_field(ax, lambda X: score(X, w, b))
draw_boundary(ax, lambda X: score(X, w, b))
for p in [0.1, 0.9]:
    draw_boundary(ax, lambda X: score(X, w, b), p, GREY, dashed=True)
for p in [0.1, 0.5, 0.9]:
    along = float(logit(p)) / 2
    at = (2.3 + along, 7.7 + along)
    label(ax, at, f"p = {p}", shift=(7, 7), rotation=-45)
draw_points(ax, [(9, 9), (5, 5)], [1, 1], size=9)
label(ax, (9, 9), "(9, 9)", shift=(0, -16))
label(ax, (5, 5), "(5, 5)", shift=(23, 5))
label(ax, (2, 1.2), "p near 0")
label(ax, (8.4, 6.6), "p near 1")
plt.show()
