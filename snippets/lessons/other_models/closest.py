"""Fit two lines to every row, and to just the closest rows.

Output:
    widest_line
      24 rows: w=[0.72 0.52] b=0.02
       3 rows: w=[0.72 0.52] b=0.02
    fit
      24 rows: w=[2.17 1.6 ] b=0.57
       3 rows: w=[1.97 1.11] b=0.39
"""

import numpy as np

from boundaries import fit, score
from boundaries.data import clusters
from lessons.other_models.widest_margin import (
    widest_line,
)

X, y = clusters(rows=24, gap=5, seed=3)
penalty = 0.1
wide = widest_line(X, y, penalty)
lead = (2 * y - 1) * score(X, *wide)
close = lead < 1.001  # allows for rounding
every = np.full(len(y), True)

for method in widest_line, fit:
    print(method.__name__)
    for kept in every, close:
        w, b = method(X[kept], y[kept], penalty)
        line = f"w={w.round(2)} b={b:.2f}"
        print(f"{kept.sum():4} rows: {line}")
