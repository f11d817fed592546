"""The whole idea: points, a field of probabilities and a boundary."""

import matplotlib.pyplot as plt

from boundaries import fit, polynomial_features, score
from boundaries.arrays import Floats
from boundaries.data import moons
from boundaries.plot import (
    BLUE,
    RED,
    draw_boundary,
    draw_field,
    draw_points,
    label,
    plane,
)

X, y = moons(rows=90, noise=0.17, seed=3)
w, b = fit(polynomial_features(X, 3), y, penalty=1.0)


def z_of(points: Floats) -> Floats:
    return score(polynomial_features(points, 3), w, b)


ax = plane((-2.1, 2.1), (-1.45, 1.45), size=(4.9, 3.4))
ax.set_axis_off()
draw_field(ax, z_of)
draw_boundary(ax, z_of)
draw_points(ax, X, y)
label(ax, (-1.2, 1.22), "probably a circle", BLUE, weight="bold")
label(ax, (1.1, -1.24), "probably a triangle", RED, weight="bold")
plt.show()
