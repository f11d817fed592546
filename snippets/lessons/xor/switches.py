"""The light on the stairs, for each setting of its two switches."""

import matplotlib.pyplot as plt

from boundaries.data import xor
from boundaries.plot import draw_points, plane

X, y = xor()
view = (-0.5, 1.5)

ax = plane(view, view, "switch 1, x₁", "switch 2, x₂", size=(4.5, 3.4))
ax.set(xticks=[0, 1], yticks=[0, 1])
draw_points(ax, X, y, names=["light off (0)", "light on (1)"], size=12)
plt.show()
