"""The "fit" request: from a reader's rows and settings to what the page shows."""

from typing import Any

import numpy as np

from lessonkit.labs.description import Fit, fit_of

Json = dict[str, Any]


def fit_rows(asked: Json) -> Fit:
    from playground.scenes import fitted, prepared  # in snippets/, which the build reads by path

    X, y = np.array(asked["X"], dtype=float), np.array(asked["y"])
    scene = prepared(X, y) | fitted(X, y, asked["degree"], asked["penalty"])
    settings = {name: np.asarray(value).tolist() for name, value in scene.items()}
    return fit_of(settings | {"degree": asked["degree"]}, rows=len(y))
