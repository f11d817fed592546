"""A straight line and a sigmoid, before and after two easy passes."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import sigmoid
from boundaries.plot import (
    GREY,
    INK,
    PANEL,
    VIOLET,
    chart,
    draw_points,
    label,
)
from lessons.likelihood.facts import curves, lines
from lessons.likelihood.straight_line import hours, passed

fine = np.linspace(0, 10, 60)
straight = [w * fine + b for w, b in lines]
bent = [sigmoid(w[0] * fine + b) for w, b in curves]

for title, (before, after), words in [
    ("Least squares", straight, [(8.2, 1.16), (8.6, 0.66)]),
    ("Logistic regression", bent, []),
]:
    ax = chart("hours, x", "probability of passing, p", title, PANEL)
    ax.set(xlim=(0, 10), ylim=(-0.3, 1.45), yticks=[0, 0.5, 1])
    ax.axhline(0.5, color=GREY, lw=0.8, ls=":")
    ax.plot(fine, after, color=VIOLET, lw=3)
    ax.plot(fine, before, "--", color=INK, lw=1.3)
    for heights, colour in [(after, VIOLET), (before, INK)]:
        ax.plot(np.interp(0.5, heights, fine), 0.5, "D", color=colour)
    draw_points(ax, np.column_stack([hours, passed])[:8], passed[:8])
    if words:
        label(ax, words[0], "eight learners", INK, (-4, 12), ha="right")
        label(ax, words[1], "all ten", VIOLET)
    else:
        label(ax, (5.9, 0.62), "eight or ten", VIOLET, ha="left")
plt.show()
