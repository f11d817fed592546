"""Numbers that the lesson quotes."""

import numpy as np

from boundaries import (
    accuracy,
    fit,
    gradient_descent,
    log_loss,
    logit,
    polynomial_features,
    predict,
    score,
    standardise,
)
from boundaries.data import ring, xor
from lessons.training.descend import X, path, y
from lessons.training.two_traps import column, flat, p

costs = [log_loss([1], logit([given])) for given in (0.9, 0.5, 0.01)]
sure_and_wrong = log_loss([0], [37])
means = [
    np.mean(-labels * np.log(p) - (1 - labels) * np.log(1 - p))
    for labels in (flat, column)
]

best = fit(X, y)
least = log_loss(y, score(X, *best))
best_share = accuracy(y, predict(X, *best))
hand_loss = log_loss(y, score(X, [1, 1], -10))
hand_share = accuracy(y, predict(X, [1, 1], -10))
raw_loss = log_loss(y, score(X, *path[1000]))
scaled = standardise(X)
quick = gradient_descent(scaled, y, rate=3, steps=100)[-1]
quick_loss = log_loss(y, score(scaled, *quick))

corners, labels = xor()
stuck = gradient_descent(corners, labels, rate=1, steps=100)[-1]
stuck_share = accuracy(labels, predict(corners, *stuck))
holes, passed = ring()
ring_share = accuracy(passed, predict(holes, *fit(holes, passed)))
curved = polynomial_features(holes, degree=2)
bent = gradient_descent(curved, passed, rate=1, steps=100)[-1]
bent_share = accuracy(passed, predict(curved, *bent))
