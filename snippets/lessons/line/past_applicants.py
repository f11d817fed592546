"""Last year's applicants, before any line is drawn."""

import matplotlib.pyplot as plt

from boundaries.plot import draw_points, plane
from lessons.line.all_at_once import X, y

ax = plane((0, 10), (0, 10), "exam 1 mark, x₁", "exam 2 mark, x₂")
draw_points(ax, X, y, names=["rejected (0)", "admitted (1)"])
plt.show()
