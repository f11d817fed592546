"""Numbers that the lesson quotes."""

from boundaries import accuracy, boundary_x2, predict, score, sigmoid
from lessons.line.all_at_once import X, b, right, w, y
from lessons.line.four_applicants import applicants
from lessons.line.interviews import marks, new_b, w3
from lessons.line.patients import healthy, ill

scores = score(applicants, w, b)
p = sigmoid(scores)
total = len(y)
correct = right.sum()
mistakes = X[~right]
share = accuracy(y, predict(X, w, b))
pass_mark = -b
three_rows = [applicants[i] for i in (0, 1, 3)]
three_classes = predict(three_rows, w, b)
start = boundary_x2([1, 2], -4, x1=0)
drop = start - boundary_x2([1, 2], -4, x1=1)
# The only whole number that lies between the two groups' totals.
(patients_cut,) = [
    cut
    for cut in range(10)
    if max(map(sum, healthy)) < cut <= min(map(sum, ill))
]
with_interview = (predict(marks, [*w, w3], new_b) == y).sum()
