"""Numbers that the lesson quotes."""

from lessons.overfitting.degrees import features, judge, tiny
from lessons.overfitting.three_sets import X, test, train, validation

sizes = [len(train), len(validation), len(test)]
weights = features(X[train], 9).shape[1]
seen = {str(d): judge(d, tiny, train) for d in (1, 3, 9)}
unseen = {str(d): judge(d, tiny, validation) for d in (1, 3, 9)}
mild, heavy = 0.01, 100
tamed = judge(9, mild, validation)
crushed = judge(9, heavy, validation)
