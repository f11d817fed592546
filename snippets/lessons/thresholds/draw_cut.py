"""Draw the boundary at any threshold."""

from boundaries import show
from lessons.thresholds.three_cuts import X, b, w, y

show(X, y, (w, b), threshold=0.2)
