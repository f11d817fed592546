"""Choose a threshold on validation rows, then use the test rows once.

Output:
    t=0.02  validation cost 108
    t=0.10  validation cost 92
    t=0.20  validation cost 87
    t=0.30  validation cost 88
    t=0.50  validation cost 141
    test at t=0.2: 4 alarms, 0 misses
"""

from boundaries import confusion_matrix, fit, folds, predict
from boundaries.arrays import Ints
from lessons.real_data.prepare import X, test, train, y


def mistakes(seen: Ints, new: Ints, t: float) -> tuple[int, int]:
    w, b = fit(X[seen], y[seen])
    predicted = predict(X[new], w, b, threshold=t)
    (_, fp), (fn, _) = confusion_matrix(y[new], predicted)
    return fp, fn


def cost(t: float) -> int:
    rounds = folds(len(train), k=5, seed=0)
    counts = [mistakes(train[i], train[j], t) for i, j in rounds]
    return sum(fp + 9 * fn for fp, fn in counts)


costs = {t: cost(t) for t in [0.02, 0.1, 0.2, 0.3, 0.5]}
best = min(costs, key=lambda t: costs[t])
alarms, misses = mistakes(train, test, best)

for t, total in costs.items():
    print(f"t={t:.2f}  validation cost {total}")
print(f"test at t={best}: {alarms} alarms, {misses} misses")
