"""Lab: each resample gives another boundary."""

from boundaries import fit
from lessons.lab import Scene, choice, lab, slider
from lessons.odds.students import X, y
from lessons.uncertainty.refits import AXES, LIMITS, SIZES, refits

REPEATS = 40


def sample(n: int) -> Scene:
    models = [fit(X[:n], y[:n]), *refits(n, REPEATS)]
    study = [model.w[0] for model in models]
    cases: list[Scene] = []
    for k, (w, b) in enumerate(models):
        low, high = min(study[: k + 1]), max(study[: k + 1])
        note = f"Study's weight so far: {low:.2f} to {high:.2f}."
        if k == 0:
            note = "The fit to the students themselves."
        cases.append({"w": w.round(3), "b": round(b, 3), "note": note})
    return {"X": X[:n].round(2), "y": y[:n], "cases": cases}


LAB = lab(
    limits=LIMITS,
    axes=AXES,
    classes=["fail (0)", "pass (1)"],
    cases=[sample(n) for n in SIZES],
    by=["students", "resamples"],
    controls=[
        choice("students", [str(n) for n in SIZES]),
        slider(
            "resamples",
            0,
            REPEATS,
            1,
            0,
            play="Play",
            button=("Draw a resample", 1),
        ),
    ],
    show=["fan", "equation"],
    readouts=[],
)
