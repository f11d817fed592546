"""Lab: the degree and the penalty, judged on held-out rows."""

import numpy as np

from boundaries import fit, polynomial_features, raw_units, standardise
from lessons.lab import Scene, lab, slider, steps
from lessons.overfitting.three_sets import X, train, validation, y

PENALTIES = {
    "tiny": 1e-6,
    "0.0001": 1e-4,
    "0.01": 0.01,
    "1": 1,
    "100": 100,
}
shown = np.concatenate([train, validation])


def fitted(degree: int, penalty: float) -> Scene:
    known = polynomial_features(X[train], degree)
    w, b = raw_units(fit(standardise(known), y[train], penalty), known)
    return {"w": w, "b": b}


LAB = lab(
    X=X[shown].round(4),
    y=y[shown],
    held_out=np.arange(len(train), len(shown)),
    limits=((-2.3, 2.3), (-1.8, 1.8)),
    cases=[
        {"degree": d, "cases": [fitted(d, p) for p in PENALTIES.values()]}
        for d in range(1, 10)
    ],
    by=["degree", "penalty"],
    controls=[
        slider("degree", 1, 9, 1, 9),
        steps("penalty", list(PENALTIES)),
    ],
    show=["degrees"],
    readouts={"training": "Training", "accuracy": "Held out", "size": ""},
)
