"""Numbers that the lesson quotes."""

import numpy as np
from numpy.typing import ArrayLike

from boundaries import fit, log_loss, logit, sigmoid
from boundaries.arrays import Floats
from lessons.likelihood.eight_learners import given, x, y
from lessons.likelihood.straight_line import hours, passed


def likelihood(w: float, b: float) -> float:
    return float(np.exp(-len(y) * log_loss(y, w * x + b)))


def squared(z: ArrayLike) -> Floats:
    return (1 - sigmoid(z)) ** 2


def logged(z: ArrayLike) -> Floats:
    return -np.log(sigmoid(z))


lines = [np.polyfit(hours[:n], passed[:n], deg=1) for n in (8, 10)]
line_ends = np.polyval(lines[0], [1, 8])
line_cuts = [(0.5 - b) / w for w, b in lines]
line_far = np.polyval(lines[0], hours[8])
curves = [fit(hours[:n], passed[:n]) for n in (8, 10)]
curve_cuts = [-b / w[0] for w, b in curves]
best = curves[0]

example = given.prod()
outcomes = 2 ** len(given)
coin = likelihood(0, 0)
cut, timid, steep = 4.5, 0.25, 4
extremes = [likelihood(w, -cut * w) for w in (timid, steep)]
surprise = sigmoid(steep * (4 - cut))

samples = np.array([0.9, 0.5, 0.01])
prices = -np.log(samples)

wrong_score = -6
wrong_p = sigmoid(wrong_score)
gains = [f(wrong_score) - f(wrong_score + 1) for f in (squared, logged)]

share = 3 / 4
share_bias = logit(share)
share_likelihood = share**3 * (1 - share)
