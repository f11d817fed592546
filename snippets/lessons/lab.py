"""Set-up for labs. The contributor's page describes every setting."""

from collections.abc import Sequence
from typing import Any, TypedDict, Unpack

from numpy.typing import ArrayLike

Control = dict[str, Any]
Pair = tuple[float, float]


class Scene(TypedDict, total=False):
    """What a lab shows. A case states only what it changes."""

    X: ArrayLike
    y: ArrayLike
    held_out: ArrayLike  # row numbers
    w: ArrayLike
    b: ArrayLike
    degree: int
    terms: list[tuple[int, int]]  # powers of x₁ and x₂, one per weight
    axes: tuple[str, str]
    limits: tuple[Pair, Pair]
    classes: Sequence[str]
    costs: Pair  # of a false positive, and of a false negative
    centre: ArrayLike  # the model takes (x − centre) / spread
    spread: ArrayLike
    unfitted: bool
    note: str
    cases: list["Scene"]  # one per setting of the next control in `by`


def slider(
    name: str,
    low: float,
    high: float,
    step: float,
    start: float,
    label: str = "",
    needs: str = "",
    play: str = "",
    button: tuple[str, float] | None = None,
) -> Control:
    """`needs` names a switch. `play` and `button` add buttons."""
    if not low <= start <= high:
        raise ValueError(f"{name} starts outside its range")
    return {"kind": "slider", **locals()}


def steps(
    name: str, labels: Sequence[object], start: int = 0, play: str = ""
) -> Control:
    """A slider through named settings."""
    ends = slider(name, 0, len(labels) - 1, 1, start, play=play)
    return {**ends, "labels": [str(each) for each in labels]}


def choice(name: str, labels: list[str], label: str = "") -> Control:
    """One of a few settings, starting at the first."""
    return {"kind": "choice", **locals()}


def switch(name: str, label: str) -> Control:
    """A check box, off at first."""
    return {"kind": "switch", **locals()}


def lab(
    controls: list[Control],
    show: list[str],
    readouts: dict[str, str] | list[str],
    by: Sequence[str] = (),
    goal: dict[str, Pair] | None = None,
    solution: dict[str, float] | None = None,
    **scene: Unpack[Scene],
) -> dict[str, Any]:
    """Assign the result to `LAB`."""
    settings = dict(locals())
    return {**settings.pop("scene"), **settings}
