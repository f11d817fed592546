"""Which fold is held out in each round of cross-validation."""

import matplotlib.pyplot as plt

from boundaries.plot import FAINT, VIOLET, chart, label
from lessons.evaluation.five_folds import rounds

numbers = range(1, len(rounds) + 1)

ax = chart("fold of the shuffled rows", "round", size=(4.5, 2.7))
ax.set(xticks=numbers, yticks=numbers, xlim=(0.5, len(rounds) + 0.5))
ax.invert_yaxis()
ax.spines[:].set_visible(False)
for turn in numbers:
    for fold in numbers:
        held = fold == turn
        edge = VIOLET if held else FAINT
        ax.barh(turn, 0.9, 0.8, fold - 0.45, fill=False, ec=edge, lw=2)
        if held:
            label(ax, (fold, turn), "judge", VIOLET, weight="bold")
        else:
            label(ax, (fold, turn), "fit")
plt.show()
