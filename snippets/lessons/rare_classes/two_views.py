"""ROC and precision-recall curves, for a common and a rare illness."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import roc_curve, score
from boundaries.data import clusters
from boundaries.plot import INK, PANEL, VIOLET, label, plane
from lessons.roc.rare_illness import rows, shares
from lessons.thresholds.three_cuts import b, w

limits = (-0.02, 1.02)
rates = ("false-positive rate", "true-positive rate")
roc = plane(limits, limits, *rates, "ROC", PANEL)
pr = plane(
    limits, limits, "recall", "precision", "Precision–recall", PANEL
)
styles = [("-", INK), ("--", VIOLET)]
for share, (line, colour) in zip(shares, styles, strict=True):
    X, y = clusters(rows, share=share, seed=1)
    fpr, tpr, _ = roc_curve(y, score(X, w, b))
    # A point at each 1% of recall keeps the picture's file small.
    at = np.searchsorted(tpr, np.arange(1, 101) / 100)
    found, alarms = share * tpr[at], (1 - share) * fpr[at]
    across, up = np.r_[0, fpr[at], 1], np.r_[0, tpr[at], 1]
    roc.plot(across, up, line, color=colour)
    pr.plot(tpr[at], found / (found + alarms), line, color=colour)
label(roc, (0.5, 0.72), "50% ill (solid)", weight="bold")
label(roc, (0.5, 0.6), "1% ill (dashed)", VIOLET, weight="bold")
label(pr, (0.62, 0.78), "50% ill", weight="bold")
label(pr, (0.22, 0.15), "1% ill", VIOLET, weight="bold")
plt.show()
