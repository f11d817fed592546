"""Lab: real training runs at three rates, and Newton's method."""

import numpy as np

from boundaries import Model, gradient_descent, raw_units, sigmoid
from lessons.lab import Scene, choice, lab, slider
from lessons.training.rescaled import X, scaled, y

STEPS = 30


def newton() -> list[Model]:
    A = np.column_stack([scaled, np.ones(len(y))])
    v, path = np.zeros(3), []
    for _ in range(STEPS + 1):
        path.append(Model(v[:2], v[2]))
        p = sigmoid(A @ v)
        v = v - np.linalg.solve((A.T * p * (1 - p)) @ A, A.T @ (p - y))
    return path


def run(path: list[Model], note: str) -> Scene:
    raw = [raw_units(model, like=X) for model in path]
    return {"note": note, "cases": [{"w": w, "b": b} for w, b in raw]}


LAB = lab(
    X=X,
    y=y,
    limits=((0, 10), (0, 10)),
    axes=("exam 1 mark, x₁", "exam 2 mark, x₂"),
    classes=["rejected (0)", "admitted (1)"],
    cases=[
        run(
            gradient_descent(scaled, y, 0.1, STEPS),
            "Small steps: safe, but slow.",
        ),
        run(
            gradient_descent(scaled, y, 3, STEPS),
            "The loss falls fast and settles.",
        ),
        run(
            gradient_descent(scaled, y, 100, STEPS),
            "Each step overshoots the best line.",
        ),
        run(newton(), "Newton's method needs no rate."),
    ],
    by=["rate", "step"],
    controls=[
        choice("rate", ["0.1", "3", "100", "Newton"]),
        slider("step", 0, STEPS, 1, 0, play="Play", button=("Step", 1)),
    ],
    show=["loss"],
    readouts=["loss", "accuracy"],
)
