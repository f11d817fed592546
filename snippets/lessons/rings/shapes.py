"""Four more boundaries, each from its own features."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import polynomial_features, score
from boundaries.arrays import Floats
from boundaries.plot import (
    BLUE,
    PANEL,
    RED,
    draw_boundary,
    draw_sides,
    label,
    plane,
)
from lessons.rings.five_weights import models


def ellipse(X: Floats) -> Floats:
    return score(polynomial_features(X, 2), *models["ellipse"])


def parabola(X: Floats) -> Floats:
    return score(polynomial_features(X, 2), *models["parabola"])


def logarithm(X: Floats) -> Floats:
    return score(np.column_stack([np.log(X[:, 0]), X[:, 1]]), [-1, 1], 0)


def roots(X: Floats) -> Floats:
    return score(np.sqrt(X), [1, 1], -2)


both, positive = (-2, 2), (0.01, 4.01)
panels = [
    ("z = 1 − x₁² − 4x₂²", ellipse, both, both, (0, -1.3), (0, 0)),
    ("z = x₁² + x₂ − 1", parabola, both, both, (0, -0.8), (0, 1.5)),
    ("z = x₂ − log x₁", logarithm, positive, both, (2.7, -1), (1, 1.3)),
    ("z = √x₁ + √x₂ − 2", roots, (0, 4), (0, 4), (0.7, 0.3), (2.5, 2.5)),
]

for title, z_of, xlim, ylim, zero, one in panels:
    ax = plane(xlim, ylim, title=title, size=PANEL)
    draw_sides(ax, z_of)
    draw_boundary(ax, z_of)
    label(ax, zero, "class 0", BLUE, weight="bold")
    label(ax, one, "class 1", RED, weight="bold")
plt.show()
