"""What a lab should read in any state, by the library alone.

The build proves goals with this, and the browser tests hold the page to it.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

import boundaries as bd
from boundaries.arrays import Floats
from lessonkit.labs.spec import Spec

Values = dict[str, float]


def model_for(spec: Spec, values: Values) -> tuple[Spec, Callable[[Floats], Floats], Floats, Any]:
    """The scene that the controls pick, and its features and weights, by the library alone."""
    controls, scene = {c["name"]: c for c in spec["controls"]}, spec
    for name in spec["by"]:
        scene = scene | scene["cases"][int(values[name] - controls[name].get("low", 0))]
    w, b = np.array(scene["w"], dtype=float), values.get("b", np.array(scene["b"]))
    for name, index in (("w", 0), ("w1", 0), ("w2", 1), ("w3", 2)):
        if name in values:
            w[index] = values[name] * values.get(controls[name]["needs"], 1)

    def features(X: Floats) -> Floats:
        if "terms" in scene:
            return np.column_stack([np.prod(np.power(X, t), axis=1) for t in scene["terms"]])
        return bd.polynomial_features(X, scene.get("degree", 1))

    return scene, features, w * values.get("scale", 1), b * values.get("scale", 1)


def expected_readouts(spec: Spec, values: Values) -> dict[str, Any]:
    scene, features, w, b = model_for(spec, values)
    found: dict[str, Any] = {}
    if "x1" in values:
        probe = np.array([[values["x1"], values["x2"]]])
        z, later = (bd.score(features(at), w, b)[0] for at in (probe, probe + np.array([1, 0])))
        if w.ndim == 2:
            return {f"p{k}": p for k, p in enumerate(bd.softmax(z))}
        p, next_p = bd.sigmoid([z, later])
        found = {"score": z, "distance": bd.distance(features(probe), w, b)[0], "probability": p}
        found |= {"odds": np.exp(z), "next_odds": np.exp(later), "ratio": np.exp(w[0])}
        found |= {"next_probability": next_p, "gain": next_p - p}
    X, y, threshold = features(scene["X"]), np.array(scene["y"]), values.get("threshold", 0.5)
    held = np.array([flag == "1" for flag in scene.get("held", "0" * len(y))])
    judged = held if held.any() else ~held
    z, said = bd.score(X, w, b), bd.predict(X, w, b, threshold)
    (tn, fp), (fn, tp) = bd.confusion_matrix(y[judged], said[judged])
    metrics = (bd.accuracy, bd.precision, bd.recall)
    return {
        **found,
        **{metric.__name__: metric(y[judged], said[judged]) for metric in metrics},
        **{
            "tn": tn,
            "fp": fp,
            "fn": fn,
            "tp": tp,
            "cost": np.dot(scene.get("costs", [1, 1]), [fp, fn]),
        },
        "training": bd.accuracy(y[~held], said[~held]),
        "loss": bd.log_loss(y[~held], z[~held]),
        "auc": bd.auc(y[judged], z[judged]) if np.ptp(y[judged]) else np.nan,
        "rows": len(y),
        "size": np.linalg.norm(w),
        "boundary": -b / w[0] if w[0] else np.nan,
    }


def reaches_goal(spec: Spec, values: Values) -> bool:
    found = expected_readouts(spec, values)
    return all(low <= round(found[name], 3) <= high for name, (low, high) in spec["goal"].items())
