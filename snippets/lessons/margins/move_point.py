"""Lab: one applicant's score, distance and probability."""

from lessons.lab import lab, slider
from lessons.line.all_at_once import b, w

LAB = lab(
    X=[(9, 9), (5, 5), (3, 4)],
    y=[1, 1, 0],
    w=w,
    b=b,
    limits=((0, 10), (0, 10)),
    axes=("exam 1 mark, x₁", "exam 2 mark, x₂"),
    classes=["rejected (0)", "admitted (1)"],
    controls=[
        slider("x1", 0, 10, 1 / 8, 7),
        slider("x2", 0, 10, 1 / 8, 6),
        slider("scale", 0.25, 4, 1 / 4, 1),
    ],
    show=["distance", "equation"],
    readouts=["score", "distance", "probability"],
)
