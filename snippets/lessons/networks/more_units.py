"""Lab: how many units do a ring and a spiral need?"""

import numpy as np

from boundaries.arrays import Floats, Ints
from boundaries.data import ring
from lessons.lab import Scene, choice, lab
from lessons.networks.frames import TRAIN, frames, scene_of
from lessons.networks.training import train

UNITS = [1, 2, 3, 8]


def spiral(rows: int = 100) -> tuple[Floats, Ints]:
    y = np.arange(rows) % 2
    along = np.linspace(0.15, 1, rows)
    angle = np.pi * (2.6 * along + y)
    arms = along * np.array([np.cos(angle), np.sin(angle)])
    return 1.8 * arms.T, y


def runs(points: Floats, y: Ints) -> Scene:
    X = points.round(2)
    paths = [train(X, y, units, seed=1, rate=0.5) for units in UNITS]
    cases: list[Scene] = [
        {"cases": [scene_of(net) for net in frames(path)]}
        for path in paths
    ]
    return {"X": X, "y": y, "cases": cases}


LAB = lab(
    limits=((-2.2, 2.2), (-2.2, 2.2)),
    cases=[runs(*ring()), runs(*spiral())],
    by=["data", "units", "step"],
    controls=[
        choice("data", ["Ring", "Spiral"]),
        choice("units", [str(units) for units in UNITS]),
        TRAIN,
    ],
    show=["units"],
    readouts=["loss", "accuracy"],
)
