"""Every bird, on the axes that this lesson's figures share."""

from matplotlib.axes import Axes

from boundaries.plot import FULL, chart, draw_points
from lessons.columns.add_species import sizes
from lessons.columns.complete_rows import y
from lessons.columns.slices import AXES, LIMITS, SEXES


def draw_birds() -> Axes:
    ax = chart(*AXES, size=FULL)
    ax.set(xlim=LIMITS[0], ylim=LIMITS[1])
    draw_points(ax, sizes, y, names=SEXES, size=5)
    return ax
