"""Checks a lab's set-up, and makes it small enough to put in a page."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from lessonkit.runtime.problem import Place, Problem, suggest

Spec = dict[str, Any]

# Each readout's label, and the outcomes whose points it lights up. web/src/lab/words.ts reads them.
READOUTS = {
    "tn": ("True negatives", "tn"),
    "fp": ("False positives", "fp"),
    "fn": ("False negatives", "fn"),
    "tp": ("True positives", "tp"),
    "rows": ("Rows", ""),
    "accuracy": ("Accuracy", "tp tn"),
    "training": ("Training accuracy", ""),
    "precision": ("Precision", "tp fp"),
    "recall": ("Recall", "tp fn"),
    "cost": ("Cost", "fp fn"),
    "auc": ("AUC", ""),
    "loss": ("Log loss", ""),
    "size": ("Length of w", ""),
    "boundary": ("Boundary", ""),
    "score": ("Score", ""),
    "distance": ("Distance", ""),
    "probability": ("Probability", ""),
    "next_probability": ("With one more", ""),
    "gain": ("Adds", ""),
    "odds": ("Odds", ""),
    "next_odds": ("With one more", ""),
    "ratio": ("Multiplies by", ""),
    "p0": ("", ""),
    "p1": ("", ""),
    "p2": ("", ""),
}
CHARTS = {
    "loss": "The loss of each run against the step",
    "degrees": "Training and held-out accuracy against the degree",
    "roc": "The ROC curve, with a dot at the present threshold",
    "histogram": "A histogram of the test accuracy of the splits so far",
}
SHOW = (
    *CHARTS,
    "curve",
    "equation",
    "arrow",
    "distance",
    "mistakes",
    "inspect",
    "matrix",
    "shares",
)
# What a control does when it picks no case.
MOVES = ("w", "w1", "w2", "w3", "b", "scale", "threshold", "x1", "x2")
# The controls that something can't do without, and how many of them must pick cases.
OF_THE_POINT = "score distance probability odds next_probability next_odds gain ratio shares"
NEEDS: dict[str, tuple[tuple[str, ...], int]] = {
    **dict.fromkeys(OF_THE_POINT.split(), (("x1", "x2"), 0)),
    "loss": ((), 2),
    "histogram": ((), 1),
    "degrees": (("degree",), 1),
}


def short(value: Any) -> Any:
    """Numbers to eight significant digits.

    >>> short({"w": [1 / 3, 2.0]})
    {'w': [0.33333333, 2]}
    """
    if isinstance(value, dict):
        return {key: short(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return [short(item) for item in value]
    if isinstance(value, float):
        return int(value) if value.is_integer() else float(f"{value:.8g}")
    return value


def checked(given: Spec, place: Place) -> Spec:
    def need(condition: object, cause: str) -> None:
        if not condition:
            raise Problem(place, cause)

    def known(kind: str, names: Iterable[str], allowed: Iterable[str]) -> None:
        need(not isinstance(names, str), f"put {names} in a list")
        for name in names:
            need(name in allowed, f"there is no {kind} called {name}{suggest(name, allowed)}")

    def scene(part: Spec, outer: Spec, by: list[str]) -> None:
        whole = outer | part
        if "held_out" in part:
            held = set(part.pop("held_out"))
            part["held"] = "".join("01"[row in held] for row in range(len(whole["y"])))
        if by:
            control = controls[by[0]]
            count = len(control.get("labels") or range(control["low"], control["high"] + 1))
            need(len(part.get("cases", [])) == count, f"{by[0]} needs {count} cases")
            for case in part["cases"]:
                scene(case, whole, by[1:])
            return
        for key in ("X", "y", "w", "b", "limits"):
            need(key in whole, f"the lab needs {key}")
            need(np.isfinite(whole[key]).all(), f"{key} holds NaN or infinity")
        limits, count = np.array(whole["limits"]), np.size(whole["b"])
        ranges = limits.shape == (2, 2) and (np.diff(limits) > 0).all()
        need(ranges, "limits holds two ranges, as in ((0, 10), (0, 5))")
        need(set(whole["y"]) <= set(range(max(2, count))), "y must hold labels that count from 0")
        need(len(whole["classes"]) == max(2, count) <= 3, "classes needs two or three names")
        need(len(whole["X"]) == len(whole["y"]), "X and y differ in length")
        columns, degree = np.shape(whole["X"])[-1], whole.get("degree", 1)
        need(columns == (1 if "curve" in spec["show"] else 2), f"X has {columns} columns")
        terms = len(whole.get("terms", [])) or (degree * (degree + 3) // 2 if columns == 2 else 1)
        need(
            whole.get("unfitted") or len(whole["w"]) == terms,
            f"w needs {terms} weights, not {len(whole['w'])}",
        )

    spec: Spec = {"axes": ["x₁", "x₂"], "classes": ["class 0", "class 1"]} | short(given)
    if isinstance(spec["readouts"], list):
        spec["readouts"] = dict.fromkeys(spec["readouts"], "")
    controls = {control["name"]: control for control in spec["controls"]}
    switches = [name for name, control in controls.items() if control["kind"] == "switch"]
    known("readout", spec["readouts"], READOUTS)
    known("thing to show", spec["show"], SHOW)
    known("control", [*spec["by"], *spec.get("solution", [])], controls)
    known("control that moves anything", controls, [*MOVES, *spec["by"], *switches])
    known("readout in this lab", spec.get("goal", []), spec["readouts"])
    for name in [*spec["show"], *spec["readouts"]]:
        wanted, by = NEEDS.get(name, ((), 0))
        need(set(wanted) <= controls.keys(), f"{name} needs the controls {' and '.join(wanted)}")
        need(len(spec["by"]) >= by or name in spec["readouts"], f"{name} needs {by} name(s) in by")
    scene(spec, {}, spec["by"])
    return spec
