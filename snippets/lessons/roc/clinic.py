"""The ROC curve of the last lesson's model."""

import matplotlib.pyplot as plt

from boundaries import confusion_matrix, predict, roc_curve, score
from boundaries.plot import GREY, INK, VIOLET, label, plane
from lessons.thresholds.three_cuts import X, b, w, y

fpr, tpr, _ = roc_curve(y, score(X, w, b))

limits = (-0.02, 1.02)
ax = plane(limits, limits, "false-positive rate", "true-positive rate")
ax.fill_between(fpr, tpr, color=VIOLET, alpha=0.13, lw=0)
ax.plot([0, 1], [0, 1], "--", color=GREY, lw=1.3)
ax.plot(fpr, tpr, color=INK)
for t in [0.2, 0.5, 0.8]:
    (tn, fp), (fn, tp) = confusion_matrix(y, predict(X, w, b, t))
    at = (fp / (fp + tn), tp / (tp + fn))
    ax.plot(*at, "D", color=VIOLET)
    label(ax, at, f"t = {t}", VIOLET, (7, -11), ha="left")
label(ax, (0.55, 0.47), "guessing", GREY, rotation=45)
plt.show()
