"""Numbers that the lesson quotes."""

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
