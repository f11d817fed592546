"""Numbers that the lesson quotes."""

import numpy as np

from boundaries import (
    accuracy,
    distance,
    logit,
    margin,
    predict,
    score,
    sigmoid,
)
from boundaries.data import admissions
from lessons.margins.distances import applicants, b, length, w
from lessons.margins.retest import X, biases, labels, noisy, y
from lessons.margins.scaled import factors, point

norm = length
scores = score(applicants, w, b)
d = distance(applicants, w, b)
scaled_z = [score(point, k * w, k * b) for k in factors]
marks, admitted = admissions()
lowest = np.sort(margin(marks, admitted, w, b))
swapped_rings = (predict(marks, -w, -b) != admitted).sum()

least = {
    name: margin(X, y, w, bias).min() for name, bias in biases.items()
}
noisy_share = {
    name: accuracy(labels, predict(noisy, w, bias))
    for name, bias in biases.items()
}

mistake_p = sigmoid(score((8, 3), w, b))
loud_mistake_p = sigmoid(score((8, 3), 10 * w, 10 * b))
cheat_p = sigmoid(score((9, 9), w, b))

strict_cut = logit(0.8)
far_score = score((1, 4), [3, -4], 3)
far_length = np.linalg.norm([3, -4])
easy_total = -b / (2 * w[0])
totals = score(X, w, 0)
widest = -(totals[:3].max() + totals[3:].min()) / 2
