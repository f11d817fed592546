"""The moments of a training run that a lab shows."""

import numpy as np

from lessons.lab import Scene, steps
from lessons.networks.network import Network

# Most of the change comes early, so the gaps widen.
STEPS = [
    *[0, 1, 2, 4, 7, 10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70],
    *[80, 100, 125, 150, 200, 250, 300, 400, 600, 1000, 2000],
]
TRAIN = steps("step", STEPS, play="Train")


def rounded(net: Network, digits: int) -> Network:
    W, c, w, b = (np.round(part, digits) for part in net)
    return Network(W, c, w, float(b))


def frames(path: list[Network]) -> list[Network]:
    """Few digits keep the page small, but a stuck run's end needs more:
    half of its scores are all but zero."""
    return [rounded(path[step], 2 if step < 400 else 4) for step in STEPS]


def scene_of(net: Network) -> Scene:
    return {"hidden": (net.W, net.c), "w": net.w, "b": net.b}
