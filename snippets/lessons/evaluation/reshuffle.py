"""Repeat the last lesson with other shuffles of the same rows.

Output:
    seed 42  test accuracy 0.974
    seed  0  test accuracy 0.930
    seed  1  test accuracy 0.947
    seed  2  test accuracy 0.939
    seed  3  test accuracy 0.956
    seed  4  test accuracy 0.886
"""

from boundaries import (
    accuracy,
    fit,
    predict,
    split,
)
from boundaries.data import breast_cancer_pair

X, y = breast_cancer_pair()


def trial(seed: int) -> float:
    train, test = split(
        len(y),
        held_out=114,
        seed=seed,
    )
    w, b = fit(X[train], y[train])
    predicted = predict(X[test], w, b)
    return accuracy(y[test], predicted)


for seed in [42, 0, 1, 2, 3, 4]:
    share = trial(seed)
    result = f"test accuracy {share:.3f}"
    print(f"seed {seed:2}  {result}")
