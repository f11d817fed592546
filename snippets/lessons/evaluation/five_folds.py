"""Cross-validate: hold out each fifth of the rows in turn.

Output:
    folds: [0.93  0.956 0.912 0.939 0.956]
    mean:  0.939
"""

import numpy as np

from boundaries import (
    accuracy,
    fit,
    folds,
    predict,
)
from boundaries.data import breast_cancer_pair

X, y = breast_cancer_pair()
rounds = folds(len(y), k=5, seed=0)

shares = []
for train, held in rounds:
    w, b = fit(X[train], y[train])
    predicted = predict(X[held], w, b)
    shares.append(accuracy(y[held], predicted))

print("folds:", np.round(shares, 3))
print(f"mean:  {np.mean(shares):.3f}")
