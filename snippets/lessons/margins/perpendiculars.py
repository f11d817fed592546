"""The shortest way from each applicant to the line."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import distance, predict, score
from boundaries.plot import (
    VIOLET,
    draw_boundary,
    draw_points,
    draw_sides,
    label,
    plane,
)
from lessons.margins.distances import applicants, b, length, w

across = w / length
along = np.array([across[1], -across[0]])
shifts = [(-10, 15), (36, 0), (0, 16), (-40, 0)]

ax = plane((0, 10), (0, 10), "exam 1 mark, x₁", "exam 2 mark, x₂")
draw_sides(ax, lambda X: score(X, w, b))
draw_boundary(ax, lambda X: score(X, w, b))
draw_points(ax, applicants, predict(applicants, w, b), size=9)
for point, shift in zip(applicants, shifts, strict=True):
    d = float(distance(point, w, b))
    foot = point - d * across
    ax.plot(*np.transpose([point, foot]), color=VIOLET)
    out = np.sign(d) * across
    corner = foot + 0.3 * np.array([out, out + along, along])
    ax.plot(*corner.T, color=VIOLET, lw=1)
    text = f"d = {d:.3g}".replace("-", "−")
    label(ax, point, text, shift=shift)
plt.show()
