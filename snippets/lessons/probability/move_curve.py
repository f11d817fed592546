"""Lab: the weight and the bias move the score, curve and boundary."""

from lessons.lab import lab, slider
from lessons.probability.draw_filter import links, y

LAB = lab(
    X=[[x] for x in links],
    y=y,
    w=[0.5],
    b=-3,
    limits=((-0.5, 12.5), (0, 1)),
    axes=("links in the message, x", ""),
    classes=["genuine (0)", "spam (1)"],
    controls=[
        slider("w", -2, 2, 1 / 8, 0.5),
        slider("b", -12, 12, 1 / 4, -3),
    ],
    show=["curve", "equation"],
    readouts={
        "boundary": "Boundary at x",
        "accuracy": "Share filed right",
    },
)
