"""The three probabilities as the bill grows and the flipper stays."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import score, softmax
from boundaries.data import SPECIES
from boundaries.plot import BLUE, GREEN, GREY, RED, chart, label
from lessons.multiclass.together import b, bird, w

bills = np.linspace(38, 54, 161)
birds = np.column_stack([bills, np.full_like(bills, bird[1])])
p = softmax(score(birds, w, b))
unsure = bills[p.max(axis=1) < 0.5]

ax = chart("bill length in mm", "probability")
ax.set(xlim=(38, 54), ylim=(0, 1.12), yticks=[0, 0.5, 1])
ax.axvspan(unsure.min(), unsure.max(), color=GREY, alpha=0.15, lw=0)
ax.axhline(0.5, color=GREY, lw=1, ls="dashed")
spots = [(40, 1.05), (51.7, 1.05), (50.3, 0.16)]
for k, colour in enumerate([BLUE, RED, GREEN]):
    ax.plot(bills, p[:, k], color=colour)
    label(ax, spots[k], SPECIES[k], colour, weight="bold")
plt.show()
