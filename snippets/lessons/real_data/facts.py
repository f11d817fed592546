"""Numbers that the lesson quotes."""

import numpy as np

from boundaries import (
    Model,
    accuracy,
    confusion_matrix,
    fit,
    polynomial_features,
    predict,
    raw_units,
    score,
    sigmoid,
    standardise,
)
from lessons.real_data.prepare import X, scaled, test, train, y
from lessons.real_data.unscale import model

total, malignant = len(y), y.sum()
training_rows, test_rows = len(train), len(test)
largest = X.max(axis=0)
between = np.mean(standardise(X).prod(axis=1))
odds = np.exp(model.w)

# The 95% Wald interval, from the curvature of the total loss.
p = sigmoid(score(scaled[train], *model))
A = np.column_stack([scaled[train], np.ones(len(train))])
error = np.sqrt(np.linalg.inv((A.T * p * (1 - p)) @ A)[1, 1])
odds_interval = np.exp(model.w[1] + np.array([-1.96, 1.96]) * error)

predicted = predict(scaled, *model)
seen = accuracy(y[train], predicted[train])
unseen = accuracy(y[test], predicted[test])
training_mistakes = np.sum(predicted[train] != y[train])
test_mistakes = np.sum(predicted[test] != y[test])
_, (missed, found) = confusion_matrix(y[test], predicted[test])
false_alarms = test_mistakes - missed
test_malignant = missed + found
always_benign = np.mean(y[test] == 0)
flagged_by_mixing = predict(X, *model).sum()

curved = polynomial_features(scaled[train], degree=2)
curve = fit(curved, y[train])
curve_mistakes = np.sum(predict(curved, *curve) != y[train])

small = raw_units(Model(np.array([1.0]), -1.0), like=[[8], [12]])
small_boundary = -small.b / small.w[0]
