"""The plane that separates the applicants by three marks."""

import matplotlib.pyplot as plt

from lessons.line.all_at_once import y
from lessons.line.interviews import marks, new_b, w3
from lessons.room_figure import RoomFigure

figure = RoomFigure([(0, 10)] * 3, [1, 1, w3], new_b, turn=15, tilt=16)
figure.draw_walls(("exam 1, x₁", "exam 2, x₂", "interview, x₃"))
figure.draw_plane()
figure.draw_rows(marks, y, size=8)
plt.show()
