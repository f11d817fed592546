"""Numbers that the lesson quotes."""

from boundaries import fit
from lessons.overfitting.degrees import features, judge, tiny
from lessons.overfitting.three_sets import X, test, train, validation

slopes = [
    fit([0, 1, 2, 3], [0, 1, 0, 1], penalty).w[0] for penalty in (0, 1)
]

sizes = [len(train), len(validation), len(test)]
weights = features(X[train], 9).shape[1]
seen = {str(d): judge(d, tiny, train) for d in (1, 3, 9)}
unseen = {str(d): judge(d, tiny, validation) for d in (1, 3, 9)}
tamed = judge(9, 0.01, validation)
crushed = judge(9, 100, validation)
