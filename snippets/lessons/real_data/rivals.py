"""Other choices of columns, to compare with the lesson's pair."""

from itertools import combinations

from boundaries import accuracy, fit, predict
from boundaries.data import CANCER_COLUMNS, breast_cancer
from lessons.real_data.prepare import test, train, y

table, _ = breast_cancer()


def accuracies(*columns: int) -> list[float]:
    """On the training rows, and then on the test rows."""
    chosen = table[:, columns]
    said = predict(chosen, *fit(chosen[train], y[train]))
    return [accuracy(y[rows], said[rows]) for rows in (train, test)]


always_benign = [1 - y[rows].mean() for rows in (train, test)]
perimeter = accuracies(22)
ours = accuracies(27, 22)

best_column = max(range(30), key=lambda j: accuracies(j)[0])
assert CANCER_COLUMNS[best_column] == "mean concave points"
best_single = accuracies(best_column)

seen = {pair: accuracies(*pair)[0] for pair in combinations(range(30), 2)}
pairs = len(seen)
better = sum(share > ours[0] for share in seen.values())
best_pair = max(seen, key=lambda pair: seen[pair])
