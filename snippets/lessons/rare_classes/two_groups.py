"""One model and one threshold, counted in two groups.

Output:
    group    sensitivity  specificity
    younger         0.83         0.84
    older           0.69         0.68
"""

from boundaries import (
    predict,
    recall,
    specificity,
)
from boundaries.data import clusters

w, b = [1.42, 1.39], -3.17  # the fit at k = 1
share = 0.04  # who are ill, in both groups
gaps = {"younger": 2, "older": 1}

print("group    sensitivity  specificity")
for name, gap in gaps.items():
    X, y = clusters(10_000, gap, share, seed=2)
    flags = predict(X, w, b, threshold=0.04)
    found = recall(y, flags)
    cleared = specificity(y, flags)
    rates = f"{found:13.2f}{cleared:13.2f}"
    print(f"{name:7}{rates}")
