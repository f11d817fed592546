"""Lab: move the curve, and watch what it gives to each result."""

from lessons.lab import lab, slider
from lessons.likelihood.eight_learners import x, y

LAB = lab(
    X=x.reshape(-1, 1),
    y=y,
    w=[0.5],
    b=-1.25,
    limits=((0.4, 8.6), (0, 1)),
    axes=("hours of practice, x", ""),
    classes=["failed (0)", "passed (1)"],
    controls=[
        slider("w", 0, 3, 1 / 8, 0.5),
        slider("b", -14, 0, 1 / 8, -1.25),
    ],
    show=["curve", "stems"],
    readouts={
        "likelihood": "Product of the bars",
        "boundary": "Boundary at x",
    },
)
