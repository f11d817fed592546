"""The corners at the height x₁x₂, and the plane that parts them."""

import matplotlib.pyplot as plt

from lessons.room_figure import RoomFigure
from lessons.xor.interaction import b, features, w, y

figure = RoomFigure([(0, 1), (0, 1), (0, 1)], w, b, turn=20)
figure.draw_walls(("x₁", "x₂", "x₁x₂"))
figure.draw_plane()
figure.draw_surface(lambda points: points.prod(axis=1))
figure.draw_rows(features, y, size=11)
plt.show()
