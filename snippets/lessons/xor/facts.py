"""Numbers that the lesson quotes."""

from boundaries import accuracy, predict, score
from lessons.xor.attempts import lines
from lessons.xor.interaction import X, b, features, w, y
from lessons.xor.labellings import found

shares = [accuracy(y, predict(X, *line)) for line in lines]
total = 2 ** len(X)
separable = len(found)
before = score([1, 1], *lines[1])
after = score([1, 1, 1], w, b)
solved = accuracy(y, predict(features, w, b))
