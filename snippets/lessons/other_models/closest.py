"""Fit two lines to every row, and to just the closest rows.

Output:
    widest_line
      24 rows: [0.72 0.52] 0.02
       3 rows: [0.72 0.52] 0.02
    fit
      24 rows: [2.17 1.6 ] 0.57
       3 rows: [1.97 1.11] 0.39
"""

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

for method in widest_line, fit:
    print(method.__name__)
    for table in (X, y), (X[close], y[close]):
        w, b = method(*table, penalty)
        n, w = len(table[1]), w.round(2)
        print(f"{n:4} rows: {w} {b:.2f}")
