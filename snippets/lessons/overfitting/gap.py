"""Training and validation accuracy at each degree."""

import matplotlib.pyplot as plt

from boundaries.plot import INK, VIOLET, chart, label
from lessons.overfitting.degrees import judge, tiny
from lessons.overfitting.three_sets import train, validation

degrees = range(1, 10)

ax = chart("degree", "accuracy")
for name, rows, colour, style in [
    ("training", train, INK, "s--"),
    ("validation", validation, VIOLET, "D-"),
]:
    shares = [judge(degree, tiny, rows) for degree in degrees]
    ax.plot(degrees, shares, style, color=colour, ms=5)
    label(ax, (8, shares[7]), name, colour, (0, -16))
ax.set(xticks=degrees, ylim=(0.73, 1.01))
plt.show()
