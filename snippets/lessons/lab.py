"""Set-up for labs. The contributor's page describes every setting."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats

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
    hidden: tuple[ArrayLike, ArrayLike]  # w scores tanh(X @ W + c)
    scores: dict[str, Any]  # from scores_of, in place of w and b
    unfitted: bool  # there is no model
    note: str
    title: str  # of a tile
    tiles: list["Scene"]  # small pictures, in place of the one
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
    return {"kind": "slider", **locals()}


def steps(
    name: str, labels: Sequence[object], start: int = 0, play: str = ""
) -> Control:
    """A slider through named settings."""
    return {"kind": "steps", **locals()}


def choice(name: str, labels: list[str], label: str = "") -> Control:
    """One of a few settings, starting at the first."""
    return {"kind": "choice", **locals()}


def switch(name: str, label: str) -> Control:
    """A check box, off at first."""
    return {"kind": "switch", **locals()}


def scores_of(
    z_of: Callable[[Floats], ArrayLike],
    X: ArrayLike,
    limits: tuple[Pair, Pair],
    nodes: int = 40,
) -> dict[str, Any]:
    """Any model, as its scores on a square grid and at each row of X.

    `z_of` takes rows, and gives each a score, or a score for each class.
    """

    def columns(points: Floats) -> Floats:
        z = np.asarray(z_of(points), dtype=float)
        if z.ndim not in (1, 2) or len(z) != len(points):
            gave = f"shape {z.shape} for {len(points)} rows"
            raise ValueError(f"z_of gave {gave}; score each row")
        if not np.isfinite(z).all():
            raise ValueError("z_of gave NaN or infinity; clip its scores")
        return z.reshape(len(points), -1).T

    def briefly(line: Floats) -> list[float]:
        return [float(f"{z:.4g}") for z in line]  # enough for a picture

    across, up = (np.linspace(low, high, nodes) for low, high in limits)
    lattice = np.dstack(np.meshgrid(across, up)).reshape(-1, 2)
    grids = columns(lattice).reshape(-1, nodes, nodes)
    at_rows = columns(np.asarray(X, dtype=float))
    surfaces = [
        {"grid": [briefly(line) for line in grid], "rows": rows.tolist()}
        for grid, rows in zip(grids, at_rows, strict=True)
    ]
    ranges = np.asarray(limits).tolist()
    return {"kind": "scores", "limits": ranges, "surfaces": surfaces}


def room(
    height: str,
    axis: str,
    limits: Pair | None = None,
    turn: int = 30,
    tilt: int = 20,
) -> dict[str, Any]:
    """A third axis. `height` is "x3", "terms" or "probability"."""
    return {**locals()}


def as_list(value: object) -> object:
    """What JSON can hold, in place of an array, a range or the like."""
    if isinstance(value, (np.ndarray, np.generic)):
        return value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, set):
        return list(value)
    kind = type(value).__name__
    raise TypeError(f"it holds a {kind}; use numbers, text and lists")


def lab(
    controls: list[Control],
    show: list[str],
    readouts: dict[str, str] | list[str],
    by: Sequence[str] = (),
    goal: dict[str, Pair] | None = None,
    solution: dict[str, float] | None = None,
    side_by_side: int | None = None,
    room: dict[str, Any] | None = None,
    **scene: Unpack[Scene],
) -> dict[str, Any]:
    """Assign the result to `LAB`. The build checks every setting."""
    given = {**scene, **locals()}
    del given["scene"]
    settings = {}
    for name, value in given.items():
        try:
            settings[name] = json.loads(
                json.dumps(value, default=as_list)
            )
        except TypeError as error:
            raise TypeError(f"{name} can't be used: {error}") from None
    return settings
