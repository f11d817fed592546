"""Two curves with one boundary: too timid, and too sure."""

import matplotlib.pyplot as plt

from boundaries.plot import PANEL, chart
from lessons.likelihood.facts import cut, steep, timid
from lessons.likelihood.stems import draw_stems

for verdict, w in [("Too timid", timid), ("Too sure", steep)]:
    title = f"{verdict}: w = {w}"
    ax = chart("hours, x", "probability of passing, p", title, PANEL)
    draw_stems(ax, w, -cut * w, numbered=[0, 3, 4, 7])
plt.show()
