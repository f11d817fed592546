"""Price each threshold, when a miss costs four false alarms.

Output:
    t=0.05  cost per patient 0.341
    t=0.10  cost per patient 0.295
    t=0.20  cost per patient 0.282
    t=0.30  cost per patient 0.304
    t=0.50  cost per patient 0.421
    t=0.80  cost per patient 0.763
"""

from boundaries import confusion_matrix, predict
from boundaries.data import clusters
from lessons.thresholds.three_cuts import b, w

X, y = clusters(rows=10_000, seed=1)
c_fp, c_fn = 1, 4
options = [0.05, 0.1, 0.2, 0.3, 0.5, 0.8]

for t in options:
    flags = predict(X, w, b, threshold=t)
    counts = confusion_matrix(y, flags)
    (_, fp), (fn, _) = counts
    cost = (c_fp * fp + c_fn * fn) / len(y)
    result = f"cost per patient {cost:.3f}"
    print(f"t={t:.2f}  {result}")
