"""Draw the test rows that one shuffle deals."""

from boundaries import fit, show, split
from lessons.evaluation.reshuffle import X, y

seed = 4
n = len(y)
train, test = split(n, held_out=114, seed=seed)
model = fit(X[train], y[train])

axes = "concave points", "perimeter"
show(X[test], y[test], model, axes=axes)
