"""Choose a threshold on validation rows, then use the test rows once.

Output:
    t=0.02  validation cost 108
    t=0.10  validation cost 92
    t=0.20  validation cost 87
    t=0.30  validation cost 88
    t=0.50  validation cost 141
    on the test rows, at t=0.2:
    4 false alarms, 0 misses
"""

from boundaries import (
    confusion_matrix,
    fit,
    folds,
    predict,
)
from boundaries.arrays import Ints
from lessons.real_data.prepare import (
    X,
    test,
    train,
    y,
)


def mistakes(
    seen: Ints,
    held: Ints,
    t: float,
) -> tuple[int, int]:
    w, b = fit(X[seen], y[seen])
    flags = predict(X[held], w, b, threshold=t)
    counts = confusion_matrix(y[held], flags)
    (_, fp), (fn, _) = counts
    return fp, fn


def cost(t: float) -> int:
    total = 0
    rounds = folds(len(train), k=5, seed=0)
    for i, j in rounds:
        seen, held = train[i], train[j]
        fp, fn = mistakes(seen, held, t)
        total += fp + 9 * fn
    return total


candidates = [0.02, 0.1, 0.2, 0.3, 0.5]
for t in candidates:
    total = cost(t)
    print(f"t={t:.2f}  validation cost {total}")

best = min(candidates, key=cost)
alarms, misses = mistakes(train, test, best)
print(f"on the test rows, at t={best}:")
print(f"{alarms} false alarms, {misses} misses")
