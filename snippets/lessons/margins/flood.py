"""Lab: the probability as a sheet, and the threshold as water."""

from lessons.lab import lab, room, slider
from lessons.line.all_at_once import X, b, w, y

LAB = lab(
    X=X,
    y=y,
    w=w,
    b=b,
    limits=((0, 10), (0, 10)),
    axes=("exam 1, x₁", "exam 2, x₂"),
    classes=["rejected (0)", "admitted (1)"],
    room=room("probability", "probability, p", turn=20),
    controls=[
        slider("scale", 0.25, 4, 1 / 8, 1),
        slider("threshold", 0, 1, 0.01, 0.5),
    ],
    show=["equation"],
    readouts=["accuracy"],
)
