"""Repeat the last lesson with other shuffles of the same rows.

Output:
    seed  test accuracy
      42  0.974
       0  0.930
       1  0.947
       2  0.939
       3  0.956
       4  0.886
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


print("seed  test accuracy")
for seed in [42, 0, 1, 2, 3, 4]:
    print(f"{seed:4}  {trial(seed):.3f}")
