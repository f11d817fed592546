"""A new point, and the five rows that vote on it."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Circle

from boundaries import sigmoid
from boundaries.data import admissions
from boundaries.plot import VIOLET, draw_points, label, plane
from lessons.other_models.neighbours import neighbours

X, y = admissions()
point, k = np.array([5.6, 3.8]), 5
far = np.linalg.norm(X - point, axis=1)
nearest = np.argsort(far, kind="stable")[:k]
ones = y[nearest].sum()
zeros = k - ones
z = neighbours(X, y, k)(point[None])[0]
p = sigmoid(z)

ax = plane((0, 10), (0, 10))
reach = far[nearest].max()
centre = (point[0], point[1])
ax.add_patch(Circle(centre, reach, color=VIOLET, alpha=0.1, lw=0))
for row in X[nearest]:
    ax.plot(*np.transpose([point, row]), color=VIOLET, lw=1.2)
ax.plot(*point, "D", color=VIOLET, ms=7)
label(ax, point, "new", VIOLET, (13, 12))
draw_points(ax, X, y, names=["rejected", "admitted"])
plt.show()
