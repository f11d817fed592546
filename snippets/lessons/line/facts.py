"""Numbers that the lesson quotes."""

from boundaries import accuracy, boundary_x2, predict, score, sigmoid
from lessons.line.all_at_once import X, b, right, w, y
from lessons.line.four_applicants import applicants
from lessons.line.interviews import marks, new_b, w3

scores = score(applicants, w, b)
p = sigmoid(scores)
total = len(y)
correct = right.sum()
mistakes = X[~right]
share = accuracy(y, predict(X, w, b))
height = boundary_x2([1, 1], -2, x1=1)
origin_score = score([0, 0], w=[-1, -1], b=2)
with_interview = (predict(marks, [*w, w3], new_b) == y).sum()
