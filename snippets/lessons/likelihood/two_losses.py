"""Squared error and log loss, for one point of class 1."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries.plot import PANEL, VIOLET, chart, label
from lessons.likelihood.facts import logged, squared, wrong_score

z = np.linspace(-8, 6, 80)

for title, loss, top, words, shift in [
    ("Squared error", squared, 1.3, "almost flat", (-10, 14)),
    ("Log loss", logged, 8, "still steep", (10, 4)),
]:
    ax = chart("score, z", "the point's loss", title, PANEL)
    ax.set(xlim=(-8, 6), ylim=(-0.03 * top, top), xticks=[-6, 0, 6])
    ax.plot(z, loss(z))
    here = (wrong_score, float(loss(wrong_score)))
    ax.plot(*here, "o", color=VIOLET)
    label(ax, here, words, VIOLET, shift, ha="left")
plt.show()
