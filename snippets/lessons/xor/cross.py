"""The boundary with the interaction term, for two biases."""

from functools import partial

import matplotlib.pyplot as plt
import numpy as np

from boundaries import score
from boundaries.arrays import Floats
from boundaries.plot import (
    PANEL,
    draw_boundary,
    draw_points,
    draw_sides,
    plane,
)
from lessons.xor.interaction import X, b, w, y


def z_of(points: Floats, bias: float) -> Floats:
    """Score points of the plane, after adding their product."""
    return score(np.column_stack([points, points.prod(axis=1)]), w, bias)


lower_b = -0.6

for bias, shape in [(b, "a cross"), (lower_b, "two curves")]:
    title = f"b = {bias}: {shape}".replace("-", "−")
    ax = plane((-0.5, 1.5), (-0.5, 1.5), title=title, size=PANEL)
    ax.set(xticks=[0, 1], yticks=[0, 1])
    draw_sides(ax, partial(z_of, bias=bias))
    draw_boundary(ax, partial(z_of, bias=bias))
    draw_points(ax, X, y, size=10)
plt.show()
