"""Draw the line that gradient descent has reached."""

from boundaries import gradient_descent, show
from boundaries.data import admissions

X, y = admissions()
rate, steps = 0.1, 100
path = gradient_descent(X, y, rate, steps)

show(X, y, path[-1])
