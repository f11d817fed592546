"""The eight learners, and what one curve gives to each result."""

import matplotlib.pyplot as plt

from boundaries.plot import chart
from lessons.likelihood.eight_learners import b, w
from lessons.likelihood.stems import draw_stems

ax = chart("hours of practice, x", "probability of passing, p")
draw_stems(ax, w, b, numbered=[*range(8)])
plt.show()
