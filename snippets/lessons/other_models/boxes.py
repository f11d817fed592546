"""Trees of depth 1 and 2 for the applicants."""

import matplotlib.pyplot as plt

from boundaries.data import admissions
from lessons.other_models.panel import draw_model
from lessons.other_models.tree import tree

X, y = admissions()
for depth in [1, 2]:
    draw_model(X, y, tree(X, y, depth), f"Depth {depth}", (0, 10))
plt.show()
