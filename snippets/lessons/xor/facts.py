"""Numbers that the lesson quotes."""

import numpy as np

from boundaries import accuracy, predict, score
from lessons.xor.attempts import lines
from lessons.xor.interaction import X, b, features, w, y
from lessons.xor.product_weights import tries

shares = [accuracy(y, predict(X, *line)) for line in lines]
total = 2 ** len(X)
before = score([1, 1], *lines[1])
after = score([1, 1, 1], w, b)
solved = accuracy(y, predict(features, w, b))
corner_scores = [score([1, 1, 1], [1, 1, w3], b) for w3 in tries]
weakest = -before
cut = -lines[1][1]
mistake = X[predict(X, *lines[1]) != y]
arm = -w[0] / w[2]  # the x₂ at which x₁ has no effect


def halfway(w: list[int], triangles: list[list[int]]) -> float:
    """The w·x midway between the exercise's circles and triangles."""
    circles = [[0, 0], [4, 4]]
    below, above = (
        score(circles, w, 0).max(),
        score(triangles, w, 0).min(),
    )
    assert below < above
    return float(below + above) / 2


beside = halfway([-1, 1], [[0, 1], [3, 4]])
short = halfway([1, -1], [[3, 1], [4, 0]])
beyond = halfway([1, 1], [[3, 7], [7, 3]])
crossing = np.linalg.solve([[1, -1], [1, 1]], [0, 2])
