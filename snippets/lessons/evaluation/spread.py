"""The test accuracies of 500 shuffles."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries.plot import GREY, INK, VIOLET, chart, label
from lessons.evaluation.reshuffle import trial

splits = 500
shares = np.array([trial(seed) for seed in range(splits)])
ours, mean = shares[42], shares.mean()
middle = np.percentile(shares, [2.5, 97.5])
extremes = [shares.min(), shares.max()]
better, tied = np.mean(shares > ours), np.mean(shares == ours)

values, counts = np.unique(shares, return_counts=True)
colours = [VIOLET if value == ours else GREY for value in values]
top = counts.max()

ax = chart("test accuracy", "number of splits")
ax.bar(values, counts, width=0.007, color=colours)
ax.set(ylim=(0, 1.25 * top))
ax.plot([mean, mean], [0, 1.1 * top], color=INK, lw=1.3, ls="dashed")
label(ax, (mean, 1.1 * top), f"mean {mean:.3f}", shift=(0, 9))
peak = (ours, counts[values == ours][0])
label(ax, peak, "seed 42", VIOLET, (-6, 9), ha="left", weight="bold")
plt.show()
