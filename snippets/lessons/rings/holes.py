"""The drilled holes, before any boundary is drawn."""

import matplotlib.pyplot as plt

from boundaries.plot import draw_points, plane
from lessons.rings.straight import X, y

ax = plane((-2, 2), (-2, 2), "sideways error, x₁", "upward error, x₂")
draw_points(ax, X, y, names=["scrapped (0)", "passed (1)"], size=6)
plt.show()
