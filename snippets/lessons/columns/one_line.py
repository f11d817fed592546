"""The best single line through all the birds."""

import matplotlib.pyplot as plt

from boundaries import accuracy, fit, predict, score
from boundaries.plot import draw_boundary, draw_sides
from lessons.columns.add_species import sizes
from lessons.columns.canvas import draw_birds
from lessons.columns.complete_rows import y

model = fit(sizes, y)
share = accuracy(y, predict(sizes, *model))

ax = draw_birds()
draw_sides(ax, lambda X: score(X, *model))
draw_boundary(ax, lambda X: score(X, *model))
plt.show()
