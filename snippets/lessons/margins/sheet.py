"""The probability as a sheet, under water up to p = 0.5."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import score, sigmoid
from boundaries.arrays import Floats
from lessons.line.all_at_once import X, b, w, y
from lessons.room_figure import RoomFigure


def height_of(points: Floats) -> Floats:
    return sigmoid(score(points, w, b))


limits = [(0, 10), (0, 10), (0, 1)]
figure = RoomFigure(limits, w=[0, 0, 1], b=-0.5, turn=20)
figure.draw_walls(("exam 1, x₁", "exam 2, x₂", "probability, p"))
figure.draw_plane()
figure.draw_surface(height_of)
figure.draw_rows(np.column_stack([X, height_of(X)]), y)
plt.show()
