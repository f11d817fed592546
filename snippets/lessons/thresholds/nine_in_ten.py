"""Goal: a threshold that meets two demands at once."""

from lessons.lab import lab
from lessons.thresholds.slide import CLINIC, CUT

LAB = lab(
    controls=[CUT],
    show=["mistakes"],
    readouts=["recall", "precision"],
    goal={"recall": (0.9, 1), "precision": (0.65, 1)},
    solution={"threshold": 0.2},
    **(CLINIC | {"note": ""}),
)
