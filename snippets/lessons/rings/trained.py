"""The boundaries that training finds, at degrees 1 and 2."""

from functools import partial

import matplotlib.pyplot as plt

from boundaries import gradient_descent, polynomial_features, score
from boundaries.arrays import Floats
from boundaries.plot import (
    PANEL,
    draw_boundary,
    draw_points,
    draw_sides,
    plane,
)
from lessons.rings.straight import X, y


def z_of(degree: int, points: Floats) -> Floats:
    features = polynomial_features(X, degree)
    last = gradient_descent(features, y, 0.5, 300)[-1]
    return score(polynomial_features(points, degree), last.w, last.b)


for degree in [1, 2]:
    ax = plane((-2, 2), (-2, 2), title=f"Degree {degree}", size=PANEL)
    draw_sides(ax, partial(z_of, degree))
    draw_boundary(ax, partial(z_of, degree))
    draw_points(ax, X, y, size=5)
plt.show()
