"""Draw the admissions model, multiplied by k."""

import numpy as np

from boundaries import show
from boundaries.data import admissions

X, y = admissions()
w, b = np.array([1, 1]), -10
k = 0.5

show(X, y, (k * w, k * b))
