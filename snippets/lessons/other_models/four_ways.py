"""Lab: four models on five patterns, from stiff to free."""

import numpy as np

from boundaries import Model, fit
from boundaries.arrays import Floats
from lessons.lab import Pair, Scene, choice, lab, scores_of, steps
from lessons.other_models.contest import (
    SETTINGS,
    SLIGHT,
    four_models,
    share_right,
)
from lessons.other_models.patterns import (
    FAR_OFF,
    HELD_OUT,
    PATTERNS,
    ROWS,
    SEED,
    STRETCH,
    sample,
)
from lessons.other_models.table import Scoring
from lessons.other_models.widest_margin import widest_line

REMARKS = {
    "Ring": "One class surrounds the other.",
    "XOR": "Opposite corners share a class.",
    "Diagonal": "The best possible boundary is straight.",
    "Rescaled": f"The diagonal, with x₂ multiplied by {STRETCH}.",
    "Far-off point": f"The diagonal, and a circle at ({FAR_OFF}, 0).",
}
JUDGED = f"Accuracy is on {HELD_OUT:,} held-out rows."


def limits_for(name: str) -> tuple[Pair, Pair]:
    top = 4 * STRETCH if name == "Rescaled" else 4
    return (-4, 4), (-top, top)


def straight(model: Model) -> Scene:
    return {"w": model.w, "b": model.b}


def tiles(name: str, flexibility: str) -> Scene:
    (X, y), held = sample(name, SEED)
    k, depth, penalty = SETTINGS[flexibility]
    models = four_models(X, y, flexibility)

    def gridded(z_of: Scoring) -> Scene:
        def brief(rows: Floats) -> Floats:
            return np.round(z_of(rows), 2)

        limits = limits_for(name)
        return {"scores": scores_of(brief, X[:ROWS], limits, nodes=51)}

    pictures = {
        "Plain line": straight(fit(X, y, SLIGHT)),
        f"SVM, λ = {penalty}": straight(widest_line(X, y, penalty)),
        f"{k} nearest": gridded(models[2]),
        f"Tree, depth {depth}": gridded(models[3]),
    }
    for (title, tile), z_of in zip(pictures.items(), models, strict=True):
        tile["title"] = f"{title}: {share_right(z_of, *held):.0%}"
    return {"tiles": list(pictures.values())}


def pattern(name: str) -> Scene:
    (X, y), _ = sample(name, SEED)
    return {
        "X": X[:ROWS].round(2),  # the far-off point is out of sight
        "y": y[:ROWS],
        "limits": limits_for(name),
        "note": f"{REMARKS[name]} {JUDGED}",
        "cases": [tiles(name, flexibility) for flexibility in SETTINGS],
    }


LAB = lab(
    unfitted=True,
    cases=[pattern(name) for name in PATTERNS],
    by=["pattern", "flexibility"],
    controls=[
        choice("pattern", list(PATTERNS), label="Pattern"),
        steps("flexibility", list(SETTINGS), start=1),
    ],
    show=[],
    readouts=[],
)
