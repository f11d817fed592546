"""Choose the two columns from the training rows alone.

Output:
    chose worst concave points
    chose mean concave points
    test accuracy 0.947
"""

import numpy as np

from boundaries import (
    accuracy,
    fit,
    predict,
    split,
)
from boundaries.arrays import Floats, Ints
from boundaries.data import (
    CANCER_COLUMNS,
    breast_cancer,
)
from lessons.real_data.ranking import (
    correlations,
)


def best_two(X: Floats, y: Ints) -> Ints:
    strength = abs(correlations(X, y))
    order = np.argsort(-strength, kind="stable")
    return order[:2]


X, y = breast_cancer()
n = len(y)
train, test = split(n, held_out=114, seed=42)
columns = best_two(X[train], y[train])
pair = X[:, columns]
w, b = fit(pair[train], y[train])
predicted = predict(pair[test], w, b)
share = accuracy(y[test], predicted)

for j in columns:
    print("chose", CANCER_COLUMNS[j])
print(f"test accuracy {share:.3f}")
