"""Three thresholds are three parallel contours of one field."""

import matplotlib.pyplot as plt

from boundaries import boundary_x2, score
from boundaries.plot import (
    PAPER,
    draw_boundary,
    draw_field,
    draw_points,
    label,
    plane,
)
from lessons.thresholds.three_cuts import X, b, w, y

ax = plane((-3.6, 3.6), (-3.6, 3.6), "test 1, x₁", "test 2, x₂")
draw_field(ax, lambda X: score(X, w, b))
draw_points(ax, X, y, names=["healthy (0)", "ill (1)"], size=6)
box = {"facecolor": PAPER, "edgecolor": "none", "pad": 1}
for t, x1 in [(0.2, 1.5), (0.5, -2.7), (0.8, 2.85)]:
    draw_boundary(ax, lambda X: score(X, w, b), t, dashed=t != 0.5)
    at = (x1, float(boundary_x2(w, b, x1, t)))
    label(ax, at, f"t = {t}", rotation=-45, bbox=box)
plt.show()
