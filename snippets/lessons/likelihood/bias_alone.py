"""Goal: the likeliest model that ignores its feature."""

from lessons.lab import lab, slider

LAB = lab(
    X=[[1], [2], [3], [4]],
    y=[1, 1, 0, 1],
    w=[0],
    b=-1,
    limits=((0.4, 4.6), (0, 1)),
    axes=("seat number, x", ""),
    classes=["failed (0)", "passed (1)"],
    controls=[slider("b", -4, 4, 1 / 8, -1)],
    show=["curve", "stems"],
    readouts=["likelihood"],
    goal={"likelihood": (0.105, 1)},
    solution={"b": 1.125},
)
