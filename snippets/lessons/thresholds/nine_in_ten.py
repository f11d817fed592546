"""Goal: a threshold that meets two demands at once."""

from lessons.lab import lab
from lessons.thresholds.slide import CLINIC, CUT

RECALL, PRECISION = 0.9, 0.65

LAB = lab(
    controls=[CUT],
    show=["mistakes"],
    readouts=["recall", "precision"],
    goal={"recall": (RECALL, 1), "precision": (PRECISION, 1)},
    solution={"threshold": 0.2},
    **(CLINIC | {"note": ""}),
)
