"""Draw the six patients and a line."""

from boundaries import show
from lessons.line.patients import X, y

w, b = [1, 1], -3

show(X, y, (w, b))
