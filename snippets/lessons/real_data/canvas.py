"""Patients on the raw axes that this lesson's figures share."""

from matplotlib.axes import Axes

from boundaries.arrays import Ints
from boundaries.plot import FULL, chart, draw_points
from lessons.real_data.prepare import X, y


def draw_patients(rows: Ints, size: float = 7) -> Axes:
    """Start a picture of these rows, and return its axes."""
    ax = chart(
        "worst concave points, x₁", "worst perimeter, x₂", size=FULL
    )
    ax.set(xlim=(-0.01, 0.3), ylim=(40, 225))
    names = ["benign (0)", "malignant (1)"]
    draw_points(ax, X[rows], y[rows], names, size)
    return ax
