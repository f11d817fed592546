"""Accuracy and recall when one patient in 100 is ill.

Output:
       t  accuracy  recall
    1.00     0.990    0.00
    0.50     0.991    0.27
    0.02     0.915    0.74
"""

from boundaries import accuracy, fit, predict, recall
from boundaries.data import clusters

w, b = fit(*clusters(rows=5000, share=0.01, seed=0))
X, y = clusters(rows=10_000, share=0.01, seed=1)

print("   t  accuracy  recall")
for t in [1, 0.5, 0.02]:
    flags = predict(X, w, b, threshold=t)
    right, found = accuracy(y, flags), recall(y, flags)
    print(f"{t:4.2f}  {right:8.3f}  {found:6.2f}")
