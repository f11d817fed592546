"""Each square under the ROC curve is a pair in the right order."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries.plot import GREY, INK, PANEL, VIOLET, label, plane
from lessons.roc.sweep import fpr, tpr, y, z

ill, healthy = z[y == 1], z[y == 0]
edges = np.arange(4) / 3
middles = edges[:-1] + 1 / 6

limits = (-0.02, 1.02)
names = ("healthy patient's score", "ill patient's score")
ax = plane(limits, limits, *names, size=PANEL)
ax.set_xticks(middles, [str(s).replace("-", "−") for s in healthy])
ax.set_yticks(middles, [str(s).replace("-", "−") for s in ill])
ax.grid(False)
ax.hlines(edges, 0, 1, color=GREY, lw=1)
ax.vlines(edges, 0, 1, color=GREY, lw=1)
ax.fill_between(fpr, tpr, color=VIOLET, alpha=0.13, lw=0)
ax.plot(fpr, tpr, color=INK, lw=2.5)
for up, one in zip(middles, ill, strict=True):
    for across, zero in zip(middles, healthy, strict=True):
        label(ax, (across, up), "won" if one > zero else "lost")
plt.show()
