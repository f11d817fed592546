"""Count the four outcomes at three thresholds.

Output:
      t   TN  FP  FN  TP
    0.2   32  20   4  44
    0.5   44   8   9  39
    0.8   49   3  21  27
"""

from boundaries import confusion_matrix, predict
from lessons.thresholds.three_cuts import (
    X,
    b,
    w,
    y,
)

print("  t   TN  FP  FN  TP")
for t in [0.2, 0.5, 0.8]:
    flags = predict(X, w, b, threshold=t)
    counts = confusion_matrix(y, flags)
    (tn, fp), (fn, tp) = counts
    print(f"{t}  {tn:3} {fp:3} {fn:3} {tp:3}")
