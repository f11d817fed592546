"""Draw the boundary at any threshold."""

from boundaries import show
from lessons.thresholds.three_cuts import (
    X,
    b,
    w,
    y,
)

t = 0.2
show(X, y, (w, b), threshold=t)
