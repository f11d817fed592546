"""The penguins, before any line is drawn."""

import matplotlib.pyplot as plt

from lessons.multiclass.canvas import draw_penguins

draw_penguins()
plt.show()
