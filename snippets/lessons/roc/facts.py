"""Numbers that the lesson quotes."""

import numpy as np

from boundaries import (
    auc,
    confusion_matrix,
    predict,
    score,
    sigmoid,
)
from lessons.thresholds.three_cuts import X, b, w, y

z = score(X, w, b)
ill, healthy = np.sum(y == 1), np.sum(y == 0)
pairs = ill * healthy
area = auc(y, z)
(tn, fp), (fn, tp) = confusion_matrix(y, predict(X, w, b))
rates = [fp / healthy, tp / ill]
flagged_after_shift = np.sum(z - 5 >= 0)
saturated = sigmoid([40, 50])
