"""A close-up of the line, among training rows and among test rows."""

import matplotlib.pyplot as plt

from boundaries import predict, score
from boundaries.plot import (
    PANEL,
    chart,
    draw_boundary,
    draw_points,
    draw_sides,
)
from lessons.real_data.prepare import X, test, train, y
from lessons.real_data.unscale import raw

low, high = (0.02, 80), (0.2, 135)
inside = (low < X) & (high > X)
in_view = inside[:, 0] & inside[:, 1]
wrong = predict(X, *raw) != y
assert in_view[wrong].all(), "the close-up must show every mistake"

for title, rows in [("training rows", train), ("test rows", test)]:
    ax = chart("worst concave points", "worst perimeter", title, PANEL)
    ax.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]))
    right = rows[in_view[rows] & ~wrong[rows]]
    mistakes = rows[wrong[rows]]
    draw_sides(ax, lambda X: score(X, *raw))
    draw_boundary(ax, lambda X: score(X, *raw))
    draw_points(ax, X[right], y[right], size=4.5)
    plt.setp(ax.lines, alpha=0.4)
    draw_points(ax, X[mistakes], y[mistakes], size=7.5)
plt.show()
