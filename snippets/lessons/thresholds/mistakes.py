"""The mistakes at a low threshold and at a high one."""

import matplotlib.pyplot as plt

from boundaries import confusion_matrix, predict, score
from boundaries.plot import (
    PANEL,
    draw_boundary,
    draw_points,
    draw_sides,
    plane,
)
from lessons.thresholds.three_cuts import X, b, w, y

for t in [0.2, 0.8]:
    flags = predict(X, w, b, t)
    (_, fp), (fn, _) = confusion_matrix(y, flags)
    title = f"t = {t}: {fp} FP, {fn} FN"
    ax = plane((-2.7, 3.5), (-2.9, 3.3), title=title, size=PANEL)
    draw_sides(ax, lambda X: score(X, w, b), t)
    draw_boundary(ax, lambda X: score(X, w, b), t)
    wrong = flags != y
    draw_points(ax, X[~wrong], y[~wrong], size=5.5)
    plt.setp(ax.lines[-3:], alpha=0.3)  # the marks just drawn
    draw_points(ax, X[wrong], y[wrong], size=8)
plt.show()
