"""Compare training and validation accuracy as the degree rises.

Output:
    degree  training  validation
         1     0.867       0.850
         3     0.900       0.875
         5     1.000       0.805
         9     1.000       0.810
"""

from boundaries import (
    accuracy,
    fit,
    polynomial_features,
    predict,
    standardise,
)
from boundaries.arrays import Floats, Ints
from lessons.overfitting.three_sets import (
    X,
    train,
    validation,
    y,
)


def features(
    points: Floats,
    degree: int,
) -> Floats:
    """Scaled as the training rows are."""
    old = polynomial_features(X[train], degree)
    new = polynomial_features(points, degree)
    return standardise(new, like=old)


def judge(
    degree: int,
    penalty: float,
    rows: Ints,
) -> float:
    """Fit on train, and measure on `rows`."""
    old = features(X[train], degree)
    w, b = fit(old, y[train], penalty)
    new = features(X[rows], degree)
    return accuracy(y[rows], predict(new, w, b))


tiny = 1e-6
print("degree  training  validation")
for degree in [1, 3, 5, 9]:
    seen = judge(degree, tiny, train)
    unseen = judge(degree, tiny, validation)
    print(f"{degree:6} {seen:9.3f}", end=" ")
    print(f"{unseen:11.3f}")
