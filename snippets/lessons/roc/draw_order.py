"""Draw any line, and print its AUC.

Output:
    AUC 0.881
"""

from boundaries import auc, score, show
from lessons.thresholds.three_cuts import X, y

w, b = [1, 1], 0

print(f"AUC {auc(y, score(X, w, b)):.3f}")
show(X, y, (w, b))
