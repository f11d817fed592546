"""A weight of zero, and every sign flipped."""

import matplotlib.pyplot as plt

from lessons.line.knobs import draw_change

draw_change("w₂ from 1 to 0: vertical", [1, 0], -2, (2, 2))
draw_change("all signs flipped: sides swap", [-1, -1], 2, (1, 1))
plt.show()
