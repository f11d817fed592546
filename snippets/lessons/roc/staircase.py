"""The ROC curve of six patients, over a grid of their pairs."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries.plot import (
    FAINT,
    INK,
    VIOLET,
    draw_points,
    label,
    plane,
)
from lessons.roc.sweep import fpr, tpr, y, z

limits = (-0.05, 1.1)
ax = plane(limits, limits, "false-positive rate", "true-positive rate")
thirds, names = np.arange(4) / 3, ["0", "1/3", "2/3", "1"]
ax.set_xticks(thirds, names)
ax.set_yticks(thirds, names)
ax.hlines(thirds, 0, 1, color=FAINT, lw=1)
ax.vlines(thirds, 0, 1, color=FAINT, lw=1)
ax.fill_between(fpr, tpr, color=VIOLET, alpha=0.13, lw=0)
ax.plot(fpr, tpr, color=INK)

steps = np.column_stack([fpr, tpr])
middles = (steps[1:] + steps[:-1]) / 2
draw_points(ax, middles, y, names=["healthy: right", "ill: up"], size=10)
for at, ill, value in zip(middles, y, z, strict=True):
    text = f"z = {value}".replace("-", "−")
    label(ax, at, text, shift=(30, 0) if ill else (0, 15))
plt.show()
