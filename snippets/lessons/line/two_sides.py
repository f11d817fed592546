"""The admissions line and its two sides."""

import matplotlib.pyplot as plt

from boundaries import predict, score
from boundaries.plot import (
    BLUE,
    RED,
    draw_boundary,
    draw_points,
    draw_sides,
    label,
    plane,
)
from lessons.line.four_applicants import applicants, b, w1, w2

w = [w1, w2]

ax = plane((0, 10), (0, 10), "exam 1 mark, x₁", "exam 2 mark, x₂")
draw_sides(ax, lambda X: score(X, w, b))
draw_boundary(ax, lambda X: score(X, w, b))
draw_points(ax, applicants, predict(applicants, w, b), size=9)
for point in applicants:
    text = f"z = {score(point, w, b):g}".replace("-", "−")
    below = point != (5, 5)
    label(ax, point, text, shift=(0, -14) if below else (6, 15))
label(ax, (2, 1), "reject", BLUE, weight="bold")
label(ax, (8.6, 3.8), "admit", RED, weight="bold")
label(ax, (7.6, 1.6), "x₁ + x₂ = 10", rotation=-45)
plt.show()
