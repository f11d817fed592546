"""Three lines on XOR, with their mistakes ringed."""

from functools import partial

import matplotlib.pyplot as plt

from boundaries import predict, score
from boundaries.plot import (
    PANEL,
    draw_boundary,
    draw_points,
    draw_sides,
    plane,
    ring_points,
)
from lessons.xor.attempts import X, lines, y

for w, b in lines:
    title = f"w = ({w[0]}, {w[1]}), b = {b}".replace("-", "−")
    ax = plane((-0.5, 1.5), (-0.5, 1.5), title=title, size=PANEL)
    ax.set(xticks=[0, 1], yticks=[0, 1])
    draw_sides(ax, partial(score, w=w, b=b))
    draw_boundary(ax, partial(score, w=w, b=b))
    draw_points(ax, X, y, size=10)
    ring_points(ax, X[predict(X, w, b) != y], size=23)
plt.show()
