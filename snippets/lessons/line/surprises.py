"""A weight of zero, and every sign flipped."""

import matplotlib.pyplot as plt

from boundaries import score
from lessons.line.knobs import draw_change, old_b, old_w

one_w = [1, 0]
crossing = -old_b / one_w[0]
flipped_w, flipped_b = [-each for each in old_w], -old_b
origin_score = score([0, 0], flipped_w, flipped_b)

draw_change("w₂ from 1 to 0: vertical", one_w, old_b, (2, 2))
draw_change("all signs flipped: sides swap", flipped_w, flipped_b, (1, 1))
plt.show()
