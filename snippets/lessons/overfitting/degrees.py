"""Compare training and validation accuracy as the degree rises.

Output:
    degree  training  validation
         1     0.850       0.855
         3     0.917       0.940
         5     1.000       0.845
         9     1.000       0.845
"""

from boundaries import (
    accuracy,
    fit,
    polynomial_features,
    predict,
    standardise,
)
from boundaries.arrays import Floats, Ints
from lessons.overfitting.three_sets import X, train, validation, y


def features(points: Floats, degree: int) -> Floats:
    known = polynomial_features(X[train], degree)
    new = polynomial_features(points, degree)
    return standardise(new, like=known)


def judge(degree: int, penalty: float, rows: Ints) -> float:
    """Fit on the training rows, and measure on `rows`."""
    w, b = fit(features(X[train], degree), y[train], penalty)
    predicted = predict(features(X[rows], degree), w, b)
    return accuracy(y[rows], predicted)


tiny = 1e-6
print("degree  training  validation")
for degree in [1, 3, 5, 9]:
    seen = judge(degree, tiny, train)
    unseen = judge(degree, tiny, validation)
    print(f"{degree:6}  {seen:8.3f}  {unseen:10.3f}")
