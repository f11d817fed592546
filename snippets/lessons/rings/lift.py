"""Lab: the parts rise to x₁² + x₂², where a flat plane cuts them."""

from lessons.lab import lab, room, slider
from lessons.rings.straight import X, y

LAB = lab(
    X=X.round(3),  # to keep the page light
    y=y,
    w=[0, 0, -1, -1],
    b=1,
    terms=[(1, 0), (0, 1), (2, 0), (0, 2)],
    limits=((-2, 2), (-2, 2)),
    classes=["scrapped (0)", "passed (1)"],
    room=room("terms", "x₁² + x₂²", limits=(0, 3), tilt=24),
    controls=[
        slider("rise", 0, 100, 1, 0, play="Lift"),
        slider("b", 0, 3, 1 / 8, 1),
        slider("w1", -1, 1, 1 / 8, 0),
    ],
    show=[],
    readouts=["accuracy"],
)
