"""The parts on a bowl, and the flat plane that cuts it in a circle."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries.arrays import Floats
from lessons.rings.straight import X, y
from lessons.room_figure import RoomFigure


def height_of(points: Floats) -> Floats:
    return np.asarray((points**2).sum(axis=1))


figure = RoomFigure([(-2, 2), (-2, 2), (0, 3)], w=[0, 0, -1], b=1)
figure.draw_walls(("x₁", "x₂", "x₁² + x₂²"))
figure.draw_plane()
figure.draw_surface(height_of)
figure.draw_rows(np.column_stack([X, height_of(X)]), y, size=5.5)
plt.show()
