"""Fit a line to three data sets.

Output:
    data         loss  accuracy
    admissions  0.230      0.85
    xor         0.693      0.50
    ring        0.690      0.54
"""

from boundaries import (
    accuracy,
    fit,
    log_loss,
    predict,
    score,
)
from boundaries.data import (
    admissions,
    ring,
    xor,
)

print("data         loss  accuracy")
for data in [admissions, xor, ring]:
    X, y = data()
    w, b = fit(X, y)
    loss = log_loss(y, score(X, w, b))
    share = accuracy(y, predict(X, w, b))
    name = data.__name__
    print(f"{name:10} {loss:6.3f} {share:9.2f}")
