"""Draw the test rows that one shuffle deals."""

from boundaries import fit, show, split
from lessons.evaluation.reshuffle import X, y

seed = 4
train, test = split(len(y), 114, seed)
model = fit(X[train], y[train])

axes = "concave points", "perimeter"
show(X[test], y[test], model, axes=axes)
