"""Numbers that the lesson quotes."""

import numpy as np

from boundaries import (
    confusion_matrix,
    logit,
    precision,
    predict,
    recall,
)
from lessons.thresholds.nine_in_ten import PRECISION, RECALL
from lessons.thresholds.slide import CUT
from lessons.thresholds.three_cuts import X, b, train, w, y

training_rows, rows, ill = len(train), len(y), y.sum()
cuts = [0.2, 0.5, 0.8]
cut = logit(cuts[2])
low, middle, high = (
    confusion_matrix(y, predict(X, w, b, t)) for t in cuts
)
flags = predict(X, w, b)
flagged = flags.sum()
half_precision, half_recall = precision(y, flags), recall(y, flags)
lowest_precision = precision(y, predict(X, w, b, 0))

# The exercise that asks for nine in ten.
both_met = [
    t
    for t in np.arange(1, 100) / 100
    if recall(y, predict(X, w, b, t)) >= RECALL
    and precision(y, predict(X, w, b, t)) >= PRECISION
]
start, gap = CUT["start"], 0.18
gap_precision = precision(y, predict(X, w, b, gap))
