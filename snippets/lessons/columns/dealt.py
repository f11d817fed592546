"""The rows that one round holds out, dealt by row and by patient."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import folds, grouped_folds
from boundaries.plot import GREY, PANEL, VIOLET, chart

patient, visit = np.indices((8, 4)).reshape(2, -1) + 1

for title, rounds in [
    ("dealt by row", folds(len(patient), 4, seed=0)),
    ("dealt by patient", grouped_folds(patient, 4, seed=0)),
]:
    train, held = rounds[0]
    ax = chart("patient", "visit", title, (PANEL[0], 2.1))
    ax.plot(
        patient[train], visit[train], "s", ms=13, mfc="none", mec=GREY
    )
    ax.plot(patient[held], visit[held], "s", ms=13, color=VIOLET)
    ax.set(xticks=np.unique(patient), yticks=np.unique(visit))
    ax.set(xlim=(0.5, 8.5), ylim=(4.5, 0.5))
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
plt.show()
