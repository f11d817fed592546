"""Draw a curve, with the probability that it gives to each label."""

import numpy as np
from matplotlib.axes import Axes

from boundaries import sigmoid
from boundaries.colours import BLUE, RED
from boundaries.plot import draw_points, label
from lessons.likelihood.eight_learners import x, y


def draw_stems(ax: Axes, w: float, b: float, numbered: list[int]) -> None:
    """A pass gets the bar below the curve, and a fail the bar above."""
    ax.set(xlim=(0.4, 8.6), ylim=(-0.2, 1.2), yticks=[0, 0.5, 1])
    ax.set_xticks(x)
    colours = [RED if passed else BLUE for passed in y]
    p = sigmoid(w * x + b)
    given = np.where(y == 1, p, 1 - p)
    ax.vlines(x, 1 - y, p, colors=colours, lw=7, alpha=0.4)
    fine = np.linspace(0.4, 8.6, 80)
    ax.plot(fine, sigmoid(w * fine + b))
    draw_points(ax, np.column_stack([x, y]), y)
    for i in numbered:
        at = (float(x[i]), 1.13 if y[i] else -0.12)
        label(ax, at, f"{given[i]:.2f}", colours[i])
