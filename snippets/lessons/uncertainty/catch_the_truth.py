"""The 95% intervals of fresh samples, against the true weight."""

import matplotlib.pyplot as plt

from boundaries.plot import GREY, INK, VIOLET, chart, label
from lessons.uncertainty.schools import (
    TRUE_WEIGHT,
    catches,
    first_weight,
    schools,
)

estimates = [first_weight(X, y) for X, y in schools()]
caught = catches(estimates, TRUE_WEIGHT)
coverage = caught.mean()
drawn = 40
misses = drawn - caught[:drawn].sum()

ax = chart("sample", "weight of study")
ax.axhline(TRUE_WEIGHT, color=INK, lw=1.3, ls="--")
for k, (w, error) in enumerate(estimates[:drawn]):
    ends = w - 1.96 * error, w + 1.96 * error
    colour, width = (GREY, 1.2) if caught[k] else (VIOLET, 2.6)
    ax.plot([k + 1, k + 1], ends, color=colour, lw=width)
    ax.plot(k + 1, w, "o", color=colour, ms=2.5 + width)
    if not caught[k]:
        end, shift = (ends[1], 8) if w > TRUE_WEIGHT else (ends[0], -9)
        label(ax, (k + 1, end), "miss", VIOLET, (0, shift))
label(ax, (drawn + 4, TRUE_WEIGHT), "truth", shift=(0, 8), weight="bold")
ax.set(xlim=(0, drawn + 7), xticks=[1, 10, 20, 30, 40])
ax.margins(y=0.12)
plt.show()
