"""Fit and draw a hundred students, in any units.

Output:
    weights: [1.006 0.527]
"""

from boundaries import fit, show
from lessons.odds.students import X, y

rows = X[:100] * [1, 1]
passed = y[:100]
w, b = fit(rows, passed)

print("weights:", w.round(3))
axes = "study", "sleep"
show(rows, passed, (w, b), axes=axes)
