"""A low threshold and a class weight: one line, two fields."""

import matplotlib.pyplot as plt

from boundaries import Model, score
from boundaries.plot import (
    PANEL,
    draw_boundary,
    draw_field,
    draw_points,
    plane,
)
from lessons.rare_classes.screening import (
    AXES,
    LIMITS,
    X,
    balance,
    balanced,
    plain,
    share,
    y,
)


def draw(model: Model, k: float, t: float) -> None:
    ax = plane(*LIMITS, *AXES, f"k = {k:.0f}, t = {t}", PANEL)
    draw_field(ax, lambda X: score(X, *model))
    draw_boundary(ax, lambda X: score(X, *model), t)
    draw_points(ax, X, y, size=4)


draw(plain, 1, share)
draw(balanced, balance, 0.5)
plt.show()
