"""Boundaries of rising degree, with almost no penalty."""

import matplotlib.pyplot as plt

from lessons.overfitting.degrees import tiny
from lessons.overfitting.panel import draw_fit

for degree in [1, 3, 9]:
    draw_fit(degree, tiny, f"Degree {degree}")
plt.show()
