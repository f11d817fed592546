"""Lab: three patterns, and a boundary that may bend more and more."""

import numpy as np
from numpy.typing import ArrayLike

from boundaries import fit, polynomial_features
from boundaries.arrays import Floats
from boundaries.data import moons
from lessons.lab import Scene, choice, lab, slider

HIGHEST = 7
ROWS = 90
PENALTY = 0.003


def around(radius: Floats, angle: Floats, seed: int) -> Floats:
    X = radius * np.array([np.cos(angle), np.sin(angle)])
    noise = np.random.default_rng(seed).normal(0, 0.06, (ROWS, 2))
    return np.asarray(X.T + noise)


def note_on(degree: int) -> str:
    if degree == 1:
        return "By itself, logistic regression draws a straight line."
    return f"The same model, given powers of x₁ and x₂ up to {degree}."


def fits(X: Floats, y: ArrayLike) -> Scene:
    X = X.round(2)
    cases: list[Scene] = []
    for degree in range(1, HIGHEST + 1):
        w, b = fit(polynomial_features(X, degree), y, PENALTY)
        note = note_on(degree)
        cases.append({"degree": degree, "w": w, "b": b, "note": note})
    return {"X": X, "y": y, "cases": cases}


y = np.arange(ROWS) % 2
along = np.linspace(0, 1, ROWS)
spiral = around(0.25 + 1.5 * along, 6.5 * along + np.pi * y, seed=1)
petals = 0.8 + 0.45 * np.cos(8 * np.pi * along) + 0.65 * y
flower = around(petals, 2 * np.pi * along + np.pi / 4, seed=2)
patterns = {
    "Spiral": fits(spiral, y),
    "Moons": fits(*moons(rows=ROWS, noise=0.12, seed=3)),
    "Flower": fits(flower, y),
}

LAB = lab(
    limits=((-2, 2), (-2, 2)),
    classes=["circles", "triangles"],
    cases=list(patterns.values()),
    by=["pattern", "degree"],
    controls=[
        slider("degree", 1, HIGHEST, 1, 3, label="Bend"),
        choice("pattern", list(patterns)),
    ],
    show=["mistakes"],
    readouts=["accuracy"],
)
