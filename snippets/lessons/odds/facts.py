"""Numbers that the lesson quotes."""

import numpy as np

from boundaries import boundary_x2, fit, logit, score, sigmoid
from lessons.odds.calibration import edges, passed, z
from lessons.odds.one_more_hour import b, sleep, w
from lessons.odds.students import X, y

hours = [3, 6]  # of study, for Ana and for Ben
ana, ben = (
    sigmoid(score([[study, sleep], [study + 1, sleep]], w, b))
    for study in hours
)
gains = [ana[1] - ana[0], ben[1] - ben[0]]
ana_odds, ben_odds = ana / (1 - ana), ben / (1 - ben)
ratios = np.exp(w)
shrink = np.exp(-w[0])
base_odds = np.exp(b)
height = boundary_x2(w, b, x1=0)
trade = w[0] / w[1]
table = [[p, p / (1 - p), logit(p)] for p in (0.1, 0.2, 0.5, 0.8, 0.9)]
evening_ratio, third_ratio = np.exp(np.log(2) * np.array([3, 1 / 3]))
minutes = 60
per_minute = fit(X * [minutes, 1], y).w[0]
everyone = len(y)
sleep_weights = fit(X, y).w[1], fit(X[:, 1], y).w[0]

# The probability given, and the share who passed, in each group.
fitted, tripled = (
    [
        [p[group].mean(), passed[group].mean()]
        for group in (np.digitize(p, edges[1:-1]) == k for k in range(5))
    ]
    for p in (sigmoid(z), sigmoid(3 * z))
)
