"""A higher threshold moves the boundary, and leaves the curve alone."""

import matplotlib.pyplot as plt

from lessons.probability.facts import strict
from lessons.probability.one_point import draw_cut

draw_cut(strict)
plt.show()
