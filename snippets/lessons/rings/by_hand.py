"""Lab: lay a line across the ring."""

from lessons.lab import lab, slider
from lessons.rings.straight import X, y

LAB = lab(
    X=X.round(3),  # to keep the page light
    y=y,
    w=[1, 0.5],
    b=0,
    limits=((-2, 2), (-2, 2)),
    axes=("sideways error, x₁", "upward error, x₂"),
    classes=["scrapped (0)", "passed (1)"],
    controls=[
        slider("w1", -2, 2, 1 / 8, 1),
        slider("w2", -2, 2, 1 / 8, 0.5),
        slider("b", -6, 6, 1 / 16, 0),
    ],
    show=["arrow", "equation"],
    readouts=["accuracy"],
)
