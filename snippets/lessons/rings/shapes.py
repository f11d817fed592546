"""The ellipse and the parabola, over the parts."""

from functools import partial

import matplotlib.pyplot as plt

from boundaries import polynomial_features, score
from boundaries.arrays import Floats
from boundaries.plot import (
    PANEL,
    draw_boundary,
    draw_points,
    draw_sides,
    plane,
)
from lessons.rings.five_weights import X, models, y


def z_of(name: str, points: Floats) -> Floats:
    return score(polynomial_features(points, 2), *models[name])


for name, title in [
    ("ellipse", "z = 1 − x₁² − 4x₂²"),
    ("parabola", "z = x₁² + x₂ − 1"),
]:
    ax = plane((-2, 2), (-2, 2), title=title, size=PANEL)
    draw_sides(ax, partial(z_of, name))
    draw_boundary(ax, partial(z_of, name))
    draw_points(ax, X, y, size=5)
plt.show()
