"""Lab: a class weight moves the line as a threshold does."""

from lessons.lab import Scene, lab, steps
from lessons.rare_classes.screening import CLINIC, weighted
from lessons.thresholds.slide import CUT

WEIGHTS = [1, 2, 4, 9, 24, 49, 99]
fits: list[Scene] = [{"w": w, "b": b} for w, b in map(weighted, WEIGHTS)]

LAB = lab(
    by=["class weight"],
    controls=[steps("class weight", WEIGHTS), CUT],
    show=[],
    readouts={
        "recall": "Sensitivity",
        "specificity": "",
        "bias": "",
        "mean_probability": "",
    },
    side_by_side=2,
    **(CLINIC | {"cases": fits}),
)
