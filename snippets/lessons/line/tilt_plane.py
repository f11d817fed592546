"""Lab: three marks, and the plane that cuts their room in two."""

from lessons.lab import lab, room, slider
from lessons.line.all_at_once import b, y
from lessons.line.interviews import marks

LAB = lab(
    X=marks,
    y=y,
    w=[1, 1, 0],
    b=b,
    limits=((0, 10), (0, 10)),
    axes=("exam 1, x₁", "exam 2, x₂"),
    classes=["rejected (0)", "admitted (1)"],
    room=room("x3", "interview, x₃", limits=(0, 10), turn=15, tilt=16),
    controls=[
        slider("w3", -2, 2, 1 / 8, 0),
        slider("b", -25, 0, 1 / 4, b),
    ],
    show=["equation", "mistakes"],
    readouts=["accuracy"],
)
