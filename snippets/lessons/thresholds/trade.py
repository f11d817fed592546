"""Precision and recall at every threshold."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import precision, recall, score, sigmoid
from boundaries.plot import INK, VIOLET, chart, label
from lessons.thresholds.three_cuts import X, b, w, y

z = score(X, w, b)
cuts = np.unique(z)
t = np.r_[0, sigmoid(cuts)]
flags = [z >= cut for cut in [-np.inf, *cuts]]

ax = chart("threshold, t", "share")
ax.set(xlim=(0, 1.01), ylim=(0, 1.03))
ax.step(t, [precision(y, f) for f in flags], color=VIOLET)
ax.step(t, [recall(y, f) for f in flags], color=INK, lw=1.2)
label(ax, (0.17, 0.5), "precision", VIOLET, weight="bold")
label(ax, (0.73, 0.45), "recall", weight="bold")
plt.show()
