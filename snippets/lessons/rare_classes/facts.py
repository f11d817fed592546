"""Numbers that the lesson quotes about the clinic of its labs."""

import numpy as np

from boundaries import (
    accuracy,
    f1,
    precision,
    predict,
    recall,
    score,
    sigmoid,
)
from lessons.rare_classes.best_f1 import GOAL
from lessons.rare_classes.class_weights import X_old
from lessons.rare_classes.screening import (
    X,
    balance,
    balanced,
    plain,
    share,
    y,
)

training_rows, rows, ill = len(X_old), len(y), y.sum()
usual = 0.5
flags = predict(X, *plain, usual)
right, idle = accuracy(y, flags), accuracy(y, 0 * y)
found = flags @ y
missed = ill - found
one_patient = 1 / ill

# The exercise that asks for a high F1.
goal, usual_f1 = GOAL, f1(y, flags)
thresholds = np.arange(1, 100) / 100
f1s = [f1(y, predict(X, *plain, t)) for t in thresholds]
best_t, best_f1 = thresholds[np.argmax(f1s)], max(f1s)
best_recall = recall(y, predict(X, *plain, best_t))

everyone = [precision(y, y >= 0), recall(y, y >= 0)]
everyone_mean, everyone_f1 = np.mean(everyone), f1(y, y >= 0)

ln_k = np.log(balance)
biases = [plain.b, balanced.b]
mean_p = [sigmoid(score(X_old, *m)).mean() for m in (plain, balanced)]
disagree = np.sum(predict(X, *plain, share) != predict(X, *balanced))
