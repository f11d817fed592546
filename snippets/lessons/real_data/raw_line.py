"""The fitted line over the same sixty patients, in raw units."""

import matplotlib.pyplot as plt

from boundaries import predict, score
from boundaries.plot import draw_boundary, draw_sides, ring_points
from lessons.real_data.canvas import draw_patients
from lessons.real_data.prepare import X, train, y
from lessons.real_data.unscale import raw

rows = train[:60]
wrong = rows[predict(X[rows], *raw) != y[rows]]
mistakes = len(wrong)

ax = draw_patients(rows)
draw_sides(ax, lambda X: score(X, *raw))
draw_boundary(ax, lambda X: score(X, *raw))
ring_points(ax, X[wrong])
plt.show()
