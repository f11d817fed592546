"""Lab: two units learn XOR, or fail to, from three starts."""

from lessons.lab import Scene, choice, lab
from lessons.networks.clouds import (
    HIDDEN_LIMITS,
    LIMITS,
    SEEDS,
    X,
    run_from,
    y,
)
from lessons.networks.frames import TRAIN, frames, scene_of
from lessons.networks.network import Network, hidden


def tiles(net: Network) -> Scene:
    # tanh(a) = 2σ(2a) − 1, so these colours run from −1 to 1.
    W, c = 2 * net.W, 2 * net.c
    return {
        "tiles": [
            {"title": "Unit 1 gives h₁", "w": W[:, 0], "b": c[0]},
            {"title": "Unit 2 gives h₂", "w": W[:, 1], "b": c[1]},
            {
                "title": "Moved to (h₁, h₂)",
                "X": hidden(X, net).round(2),
                "limits": HIDDEN_LIMITS,
                "w": net.w,
                "b": net.b,
            },
            {"title": "The whole network"},
        ]
    }


def run(start: str) -> Scene:
    nets = frames(run_from(start))
    return {"cases": [scene_of(net) | tiles(net) for net in nets]}


LAB = lab(
    X=X,
    y=y,
    limits=LIMITS,
    cases=[run(start) for start in SEEDS],
    by=["start", "step"],
    controls=[choice("start", list(SEEDS)), TRAIN],
    show=[],
    readouts=["loss", "accuracy"],
)
