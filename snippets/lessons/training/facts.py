"""Numbers that the lesson quotes."""

import numpy as np

from boundaries import (
    Model,
    accuracy,
    fit,
    gradient,
    gradient_descent,
    log_loss,
    polynomial_features,
    predict,
    score,
    sigmoid,
    standardise,
)
from boundaries.data import ring, xor
from lessons.training.descend import X, path, y

huge = 37
sure_and_wrong = log_loss([0], [huge])
mistaken = log_loss([1, 1, 0], [0.9, 0.5, 0.99])
floor = log_loss([0, 1], [0, 1])
misread = sigmoid([0, 1])
misread_losses = [log_loss([k], [k]) for k in (0, 1)]
slope, _ = gradient([[1], [3]], [0, 1], w=[0], b=0)
first_slopes = gradient([[0], [2], [2], [4]], [0, 1, 1, 1], w=[0], b=0)

best = fit(X, y)
least = log_loss(y, score(X, *best))
best_share = accuracy(y, predict(X, *best))
by_hand = Model(np.ones(2), -10)
hand_loss = log_loss(y, score(X, *by_hand))
hand_share = accuracy(y, predict(X, *by_hand))
raw_loss = log_loss(y, score(X, *path[-1]))
quick_rate = 3
scaled = standardise(X)
quick = gradient_descent(scaled, y, quick_rate, steps=100)[-1]
quick_loss = log_loss(y, score(scaled, *quick))

corners, labels = xor()
stuck = gradient_descent(corners, labels, rate=1, steps=100)[-1]
stuck_share = accuracy(labels, predict(corners, *stuck))
holes, passed = ring()
ring_share = accuracy(passed, predict(holes, *fit(holes, passed)))
curved = polynomial_features(holes, degree=2)
bent = gradient_descent(curved, passed, rate=1, steps=100)[-1]
bent_share = accuracy(passed, predict(curved, *bent))
