"""Lab: each new split gives a new fit and a new test accuracy."""

from boundaries import fit, split
from lessons.evaluation.reshuffle import X, y
from lessons.lab import Scene, lab, slider


def shuffled(seed: int) -> Scene:
    train, test = split(len(y), held_out=114, seed=seed)
    w, b = fit(X[train], y[train])
    return {
        "held_out": test,
        "w": w,
        "b": b,
        "note": f"Shuffled with seed {seed}.",
    }


# The last lesson's seed, and then the first of the 500 in the text.
SEEDS = [42, *range(42), *range(43, 60)]

LAB = lab(
    X=X,
    y=y,
    limits=((-0.01, 0.3), (40, 260)),
    classes=["benign (0)", "malignant (1)"],
    axes=("worst concave points", "worst perimeter"),
    cases=[shuffled(seed) for seed in SEEDS],
    by=["split"],
    controls=[
        slider(
            "split",
            1,
            60,
            1,
            1,
            play="Play",
            button=("Redraw the split", 1),
        )
    ],
    show=["mistakes", "histogram"],
    readouts={"training": "", "accuracy": "Test accuracy"},
)
