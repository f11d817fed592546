"""Numbers that the lesson quotes."""

import numpy as np

from boundaries import (
    auc,
    confusion_matrix,
    predict,
    score,
    sigmoid,
)
from boundaries.data import clusters
from lessons.roc.rare_illness import rows
from lessons.thresholds.three_cuts import X, b, w, y

z = score(X, w, b)
ill, healthy = np.sum(y == 1), np.sum(y == 0)
pairs = ill * healthy
area = auc(y, z)
(tn, fp), (fn, tp) = confusion_matrix(y, predict(X, w, b))
rates = [fp / healthy, tp / ill]
flagged_after_shift = np.sum(z - 5 >= 0)
saturated = sigmoid([40, 50])

X_rare, y_rare = clusters(rows, share=0.01, seed=1)
z_rare = score(X_rare, w, b)
cut = np.quantile(z_rare[y_rare == 1], 0.2)
(cleared, alarms), (_, found) = confusion_matrix(y_rare, z_rare >= cut)
rare_healthy = cleared + alarms
rare_fpr = alarms / rare_healthy
p_rare = sigmoid(z_rare)
rare_seen = y_rare[(p_rare > 0.6) & (p_rare <= 0.8)].mean()
