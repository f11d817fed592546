"""Lab: sweeping the threshold traces the ROC curve."""

from lessons.lab import lab, slider
from lessons.thresholds.slide import CLINIC

LAB = lab(
    controls=[slider("threshold", 0, 1, 0.01, 0.8)],
    show=["roc", "matrix"],
    readouts=["auc"],
    **(CLINIC | {"note": ""}),
)
