"""Fit a line to three data sets.

Output:
    admissions  loss=0.230  accuracy=0.85
    xor         loss=0.693  accuracy=0.50
    ring        loss=0.690  accuracy=0.54
"""

from boundaries import accuracy, fit, log_loss, predict, score
from boundaries.data import admissions, ring, xor

for data in [admissions, xor, ring]:
    X, y = data()
    w, b = fit(X, y)
    loss = log_loss(y, score(X, w, b))
    share = accuracy(y, predict(X, w, b))
    name = data.__name__
    print(f"{name:10}  loss={loss:.3f}  accuracy={share:.2f}")
