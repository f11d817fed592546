"""The loss of a model of exam 1 alone, raw and standardised."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import fit, gradient_descent, log_loss, score
from boundaries.plot import GREY, INK, PANEL, VIOLET, chart
from lessons.training.rescaled import X, scaled, y

for title, rows, rate, wlim, blim in [
    ("Raw marks", X[:, :1], 0.4, (-1.4, 2), (-2.8, 0.6)),
    ("Standardised", scaled[:, :1], 1, (-1.5, 3.5), (-2.5, 2.5)),
]:
    ax = chart("weight, w₁", "bias, b", title, PANEL)
    ax.set(xlim=wlim, ylim=blim, aspect="equal")
    ws, bs = np.linspace(*wlim, 70), np.linspace(*blim, 40)
    losses = [[log_loss(y, score(rows, [w], b)) for w in ws] for b in bs]
    levels = [0.62, 0.7, 0.9]
    ax.contour(ws, bs, losses, levels, colors=GREY, linewidths=0.8)
    path = gradient_descent(rows, y, rate, steps=20)
    trail = np.array([[w[0], b] for w, b in path])
    ax.plot(*trail.T, ".-", color=VIOLET, lw=0.9, ms=3)
    best = fit(rows, y)
    ax.plot(best.w[0], best.b, "x", color=INK, ms=9, mew=2)
    ax.annotate(
        "start",
        (0, 0),
        (wlim[0] + 0.15, blim[1] - 0.5),
        color=VIOLET,
        arrowprops={"arrowstyle": "-", "color": VIOLET, "lw": 0.6},
    )
plt.show()
