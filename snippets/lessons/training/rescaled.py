"""Descend again, on standardised marks.

Output:
    rate=0.1  loss=0.322
    rate=1    loss=0.234
    rate=3    loss=0.230
"""

from boundaries import (
    gradient_descent,
    log_loss,
    score,
    standardise,
)
from boundaries.data import admissions

X, y = admissions()
scaled = standardise(X)

for rate in [0.1, 1, 3]:
    path = gradient_descent(
        scaled,
        y,
        rate,
        steps=100,
    )
    w, b = path[-1]
    loss = log_loss(y, score(scaled, w, b))
    print(f"rate={rate:<3}  loss={loss:.3f}")
