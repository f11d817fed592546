"""Boundaries from a logarithm and from square roots."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import score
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


def logarithm(X: Floats) -> Floats:
    return score(np.column_stack([np.log(X[:, 0]), X[:, 1]]), [-1, 1], 0)


def roots(X: Floats) -> Floats:
    return score(np.sqrt(X), [1, 1], -2)


both, positive = (-2, 2), (0.01, 4.01)
panels = [
    ("z = x₂ − ln x₁", logarithm, positive, both, (2.7, -1), (1, 1.3)),
    ("z = √x₁ + √x₂ − 2", roots, (0, 4), (0, 4), (0.7, 0.3), (2.5, 2.5)),
]

for title, z_of, xlim, ylim, zero, one in panels:
    ax = plane(xlim, ylim, title=title, size=PANEL)
    draw_sides(ax, z_of)
    draw_boundary(ax, z_of)
    label(ax, zero, "class 0", BLUE, weight="bold")
    label(ax, one, "class 1", RED, weight="bold")
plt.show()
