"""The lesson's models, and the new patients that they are shown on."""

import numpy as np

from boundaries import Model, fit
from boundaries.data import clusters
from lessons.lab import Scene
from lessons.rare_classes.class_weights import X_old, y_old


def weighted(k: float) -> Model:
    return fit(X_old, y_old, row_weights=np.where(y_old == 1, k, 1))


share = y_old.mean()
balance = (1 - share) / share
plain, balanced = weighted(1), weighted(balance)

X_exact, y = clusters(400, share=share, seed=8)
X = X_exact.round(2)

LIMITS = ((-4.2, 4.2), (-4.2, 4.2))
AXES = ("test 1, x₁", "test 2, x₂")
CLASSES = ["healthy (0)", "ill (1)"]
CLINIC: Scene = {
    "X": X,
    "y": y,
    "w": plain.w,
    "b": plain.b,
    "limits": LIMITS,
    "axes": AXES,
    "classes": CLASSES,
}
