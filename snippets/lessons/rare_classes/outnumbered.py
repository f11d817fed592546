"""At a threshold of 0.5, most of the ill are on the healthy side."""

import matplotlib.pyplot as plt

from boundaries import predict, score
from boundaries.plot import (
    draw_boundary,
    draw_field,
    draw_points,
    plane,
    ring_points,
)
from lessons.rare_classes.screening import (
    AXES,
    CLASSES,
    LIMITS,
    X,
    plain,
    y,
)

ax = plane(*LIMITS, *AXES)
draw_field(ax, lambda X: score(X, *plain))
draw_boundary(ax, lambda X: score(X, *plain))
draw_points(ax, X, y, names=CLASSES, size=5)
ring_points(ax, X[predict(X, *plain) < y], size=11)
plt.show()
