"""Numbers that the lesson quotes about a common and a rare illness."""

import numpy as np

from boundaries import confusion_matrix, score
from boundaries.data import clusters
from lessons.roc.rare_illness import rows, shares
from lessons.thresholds.three_cuts import b, w

X, y = clusters(rows, share=shares[1], seed=1)
z = score(X, w, b)
cut = np.quantile(z[y == 1], 0.2)
(cleared, alarms), (missed, found) = confusion_matrix(y, z >= cut)
healthy = cleared + alarms
sensitivity = found / (found + missed)
specificity = cleared / healthy
