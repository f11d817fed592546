"""Numbers that the lesson quotes."""

from statistics import NormalDist

import numpy as np

from boundaries import (
    confusion_matrix,
    fit,
    polynomial_features,
    predict,
    standard_errors,
    standardise,
)
from lessons.real_data.prepare import X, scaled, test, train, y
from lessons.real_data.unscale import model

total, malignant = len(y), y.sum()
training_rows, test_rows = len(train), len(test)
largest = X.max(axis=0)
between = np.mean(standardise(X).prod(axis=1))
odds = np.exp(model.w)

normal = NormalDist()
reach = normal.inv_cdf(0.975)  # 95% lies within this many errors
error = standard_errors(scaled[train], *model)[1]
odds_interval = np.exp(model.w[1] + np.array([-reach, reach]) * error)

# A bell-shaped column, and labels that it separates at its mean.
bell = np.array([normal.inv_cdf(i / 1000) for i in range(1, 1000)])
perfect_r = np.corrcoef(bell, bell > 0)[0, 1]

predicted = predict(scaled, *model)
training_mistakes = np.sum(predicted[train] != y[train])
test_mistakes = np.sum(predicted[test] != y[test])
_, (missed, found) = confusion_matrix(y[test], predicted[test])
false_alarms = test_mistakes - missed
test_malignant = missed + found
flagged_by_mixing = predict(X, *model).sum()

curved = polynomial_features(scaled[train], degree=2)
curve = fit(curved, y[train])
curve_mistakes = np.sum(predict(curved, *curve) != y[train])
