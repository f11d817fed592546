"""Penguins on the axes that this lesson's figures share."""

from matplotlib.axes import Axes

from boundaries.data import SPECIES, penguins
from boundaries.plot import FULL, chart, draw_points


def draw_penguins(size: float = 5) -> Axes:
    """Start a picture of every bird, and return its axes."""
    ax = chart(
        "bill length in mm, x₁", "flipper length in mm, x₂", size=FULL
    )
    ax.set(xlim=(30, 62), ylim=(165, 237))
    X, y = penguins()
    draw_points(ax, X, y, size=size)
    draw_points(ax, X[:0], y[:0], SPECIES, size=8)  # a larger key
    return ax
