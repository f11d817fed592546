"""A learning rate that is too small, about right and too large."""

import matplotlib.pyplot as plt

from boundaries import gradient_descent, log_loss, score
from boundaries.plot import GREY, INK, VIOLET, chart, label
from lessons.training.rescaled import scaled, y

ax = chart("step", "log loss", size=(4.5, 3.4))
for rate, verdict, colour, style, at in [
    (0.1, "too small", GREY, "--", (12, 0.47)),
    (3, "about right", VIOLET, "-", (12, 0.14)),
    (100, "too large", INK, ".-", (12, 1.62)),
]:
    path = gradient_descent(scaled, y, rate, steps=15)
    losses = [log_loss(y, score(scaled, w, b)) for w, b in path]
    ax.plot(losses, style, color=colour)
    label(ax, at, f"rate {rate}: {verdict}", colour, (-16, -8))
ax.set(xlim=(0, 15.3), ylim=(0, 1.8))
plt.show()
