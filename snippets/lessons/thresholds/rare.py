"""Accuracy and recall when one patient in 100 is ill.

Output:
       t  accuracy  recall    FP   FN
    1.00     0.990    0.00     0  100
    0.50     0.990    0.14    12   86
    0.02     0.911    0.72   861   28
"""

from boundaries import (
    confusion_matrix,
    fit,
    predict,
)
from boundaries.data import clusters

X_old, y_old = clusters(5000, share=0.01)
w, b = fit(X_old, y_old)
X, y = clusters(10_000, share=0.01, seed=2)

print("   t  accuracy  recall    FP   FN")
for t in [1, 0.5, 0.02]:
    flags = predict(X, w, b, threshold=t)
    counts = confusion_matrix(y, flags)
    (tn, fp), (fn, tp) = counts
    right = (tn + tp) / len(y)
    found = tp / (tp + fn)
    rates = f"{right:8.3f}  {found:6.2f}"
    print(f"{t:4.2f}  {rates}  {fp:4} {fn:4}")
