"""Accuracy and log loss as the bias slides the line."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import accuracy, log_loss, predict, score
from boundaries.plot import PANEL, VIOLET, chart, label
from lessons.training.descend import X, y

w, start = [1, 1], -6.5
# Marks are whole numbers, so accuracy jumps only at a whole bias.
whole, fine = range(-15, -4), np.linspace(-15, -5, 60)

ax = chart("bias, b", "accuracy", "Accuracy: flat steps", PANEL)
shares = [accuracy(y, predict(X, w, b)) for b in whole]
ax.step(whole, shares, where="post")
here = (start, accuracy(y, predict(X, w, start)))
ax.plot(*here, "o", color=VIOLET)
ax.set(ylim=(0.5, 1), xticks=[-15, -10, -5])
label(ax, here, "which way?", VIOLET, (-4, -24), ha="right")

ax = chart("bias, b", "log loss", "Log loss: a slope", PANEL)
ax.plot(fine, [log_loss(y, score(X, w, b)) for b in fine])
here = (start, log_loss(y, score(X, w, start)))
ax.plot(*here, "o", color=VIOLET)
ax.set(ylim=(0, None), xticks=[-15, -10, -5])
label(ax, here, "go left", VIOLET, (-8, 4), ha="right")
plt.show()
