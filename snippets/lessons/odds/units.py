"""Fit the same students in three kinds of unit.

Output:
                      study  sleep   loss
    both in hours     0.811  0.530  0.432
    study in minutes  0.014  0.530  0.432
    standardised      1.869  0.912  0.432
"""

from boundaries import (
    fit,
    log_loss,
    score,
    standardise,
)
from lessons.odds.students import X, y

tables = {
    "both in hours": X,
    "study in minutes": X * [60, 1],
    "standardised": standardise(X),
}

print("                  study  sleep   loss")
for name, rows in tables.items():
    w, b = fit(rows, y)
    loss = log_loss(y, score(rows, w, b))
    print(f"{name:16} {w[0]:6.3f}", end=" ")
    print(f"{w[1]:6.3f} {loss:6.3f}")
