"""Degree 9 again, with a moderate penalty and a heavy one."""

import matplotlib.pyplot as plt

from lessons.overfitting.facts import heavy, mild
from lessons.overfitting.panel import draw_fit

for penalty in [mild, heavy]:
    draw_fit(9, penalty, f"Degree 9, penalty {penalty}")
plt.show()
