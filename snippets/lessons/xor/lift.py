"""Lab: one corner rises by x₁x₂, and passes through the plane."""

from lessons.lab import lab, room, slider
from lessons.xor.interaction import X, b, w, y

LAB = lab(
    X=X,
    y=y,
    w=w,
    b=b,
    terms=[(1, 0), (0, 1), (1, 1)],
    limits=((0, 1), (0, 1)),
    classes=["light off (0)", "light on (1)"],
    room=room("terms", "x₁x₂", turn=20),
    controls=[
        slider("rise", 0, 100, 1, 0, play="Lift"),
        slider("b", -1, 0, 1 / 16, b),
    ],
    show=["mistakes"],
    readouts=["accuracy"],
)
