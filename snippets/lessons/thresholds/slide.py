"""Lab: the threshold moves the boundary, and the field stays."""

from lessons.lab import Scene, lab, slider
from lessons.thresholds.three_cuts import X, b, w, y

CLINIC: Scene = {
    "X": X,
    "y": y,
    "w": w,
    "b": b,
    "limits": ((-3.6, 3.6), (-3.6, 3.6)),
    "axes": ("test 1, x₁", "test 2, x₂"),
    "classes": ["healthy (0)", "ill (1)"],
    "costs": (1, 4),
    "note": "A false alarm costs 1 here, and a miss costs 4.",
}
CUT = slider("threshold", 0, 1, 0.01, 0.5)

LAB = lab([CUT], ["matrix"], ["precision", "recall", "cost"], **CLINIC)
