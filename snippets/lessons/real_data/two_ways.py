"""Fit the training rows by gradient descent and by Newton's method.

Output:
    descent  w=[2.5494 4.0739]  b=-1.0038
    fit      w=[2.5494 4.0739]  b=-1.0038
"""

from boundaries import fit, gradient_descent
from lessons.real_data.prepare import (
    scaled,
    train,
    y,
)

rows, labels = scaled[train], y[train]
path = gradient_descent(
    rows,
    labels,
    rate=1,
    steps=2000,
)
fitted = fit(rows, labels)
models = {"descent": path[-1], "fit": fitted}

for name, (w, b) in models.items():
    weights = w.round(4)
    print(f"{name:7}  w={weights}  b={b:.4f}")
