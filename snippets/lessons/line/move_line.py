"""Lab: lay a line through the applicants."""

from lessons.lab import lab, slider
from lessons.line.all_at_once import X, y

LAB = lab(
    X=X,
    y=y,
    w=[1, 0.25],
    b=-4,
    limits=((0, 10), (0, 10)),
    axes=("exam 1 mark, x₁", "exam 2 mark, x₂"),
    classes=["rejected (0)", "admitted (1)"],
    controls=[
        slider("w1", -2, 2, 1 / 8, 1),
        slider("w2", -2, 2, 1 / 8, 0.25),
        slider("b", -30, 30, 1 / 4, -4),
        slider("threshold", 0, 1, 0.01, 0.5),
    ],
    show=["arrow", "equation", "mistakes"],
    readouts=["accuracy"],
)
