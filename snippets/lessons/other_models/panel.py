"""Draw one model over its training rows."""

from matplotlib.axes import Axes

from boundaries.arrays import Floats, Ints
from boundaries.plot import (
    PANEL,
    draw_boundary,
    draw_points,
    draw_sides,
    plane,
)
from lessons.other_models.table import Scoring


def draw_model(
    X: Floats,
    y: Ints,
    z_of: Scoring,
    title: str,
    limits: tuple[float, float] = (-4, 4),
) -> Axes:
    ax = plane(limits, limits, title=title, size=PANEL)
    draw_sides(ax, z_of)
    draw_boundary(ax, z_of)
    draw_points(ax, X, y, size=5)
    return ax
