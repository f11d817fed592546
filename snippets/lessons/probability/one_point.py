"""With one feature, the boundary is a point on the feature's axis."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import logit, sigmoid
from boundaries.plot import BLUE, GREY, RED, VIOLET, chart, label
from lessons.probability.scores import b, w


def draw_cut(t: float) -> None:
    """Follow the threshold across to the curve, then down to x."""
    x = np.linspace(0, 12, 61)
    cut = (float(logit(t)) - b) / w
    ax = chart("links in the message, x", "probability of spam, p")
    ax.set(xlim=(0, 12), ylim=(0, 1), yticks=[0, t, 1])
    ax.set_xticks(range(0, 13, 2))
    ax.plot(x, sigmoid(w * x + b))
    ax.plot([0, cut, cut], [t, t, 0], "--", color=GREY, lw=1.3)
    for ends, colour in [((0, cut), BLUE), ((cut, 12), RED)]:
        ax.plot(ends, (0, 0), color=colour, lw=4, clip_on=False, zorder=3)
    ax.plot(cut, 0, "D", color=VIOLET, ms=9, clip_on=False, zorder=4)
    label(ax, (0, t), "threshold", GREY, (6, 9), ha="left")
    label(ax, (3.9, 0), "inbox", BLUE, (0, 11), weight="bold")
    label(ax, (11.2, 0), "spam", RED, (0, 11), weight="bold")
    for text, up in [("boundary", 44), (f"x = {cut:.3g}", 29)]:
        label(ax, (cut, 0), text, VIOLET, (5, up), ha="left")


draw_cut(0.5)
plt.show()
