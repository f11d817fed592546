"""Price each threshold, when a miss costs four false alarms.

Output:
       t  cost per patient
    0.05  0.341
    0.10  0.295
    0.20  0.282
    0.30  0.304
    0.50  0.421
    0.80  0.763
"""

from boundaries import confusion_matrix, predict
from boundaries.data import clusters
from lessons.thresholds.three_cuts import b, w

X, y = clusters(rows=10_000, seed=1)
c_fp, c_fn = 1, 4
options = [0.05, 0.1, 0.2, 0.3, 0.5, 0.8]

print("   t  cost per patient")
for t in options:
    flags = predict(X, w, b, threshold=t)
    counts = confusion_matrix(y, flags)
    (_, fp), (fn, _) = counts
    cost = (c_fp * fp + c_fn * fn) / len(y)
    print(f"{t:.2f}  {cost:.3f}")
