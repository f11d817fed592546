"""Goal: a line with class 1 below it."""

from lessons.lab import lab, slider

w1, w2, b = 1, -1, 0  # one answer

LAB = lab(
    X=[
        (1, 3),
        (2, 5),
        (4, 5),
        (0.5, 1.5),
        (2, 1),
        (4, 2),
        (5, 4),
        (3.5, 1),
    ],
    y=[0, 0, 0, 0, 1, 1, 1, 1],
    w=[1, 1],
    b=-6,
    limits=((0, 6), (0, 6)),
    controls=[
        slider("w1", -2, 2, 1 / 4, 1),
        slider("w2", -2, 2, 1 / 4, 1),
        slider("b", -10, 10, 1 / 4, -6),
    ],
    show=["arrow", "equation", "mistakes"],
    readouts=["accuracy"],
    goal={"accuracy": (1, 1)},
    solution={"w1": w1, "w2": w2, "b": b},
)
