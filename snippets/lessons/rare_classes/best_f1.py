"""Goal: a threshold with nearly the highest F1."""

from lessons.lab import lab
from lessons.rare_classes.screening import CLINIC
from lessons.thresholds.slide import CUT

GOAL = 0.47

LAB = lab(
    controls=[CUT],
    show=["pr"],
    readouts=["precision", "recall", "f1"],
    goal={"f1": (GOAL, 1)},
    solution={"threshold": 0.18},
    **CLINIC,
)
