"""What the page is told about a lab. typescript.py turns these types into the page's own.

The playground's Python uses this in the browser too, so it needs only the standard library.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NotRequired, TypedDict

Pair = tuple[float, float]


class Formula(TypedDict):
    w: list[float]
    b: float


class Scaling(TypedDict):
    """The model takes (x − centre) / spread."""

    centre: Pair
    spread: Pair


class Weights(TypedDict):
    """A model that the browser evaluates. `terms` has each weight's powers, unless it is x₃'s."""

    kind: Literal["weights"]
    formulas: list[Formula]
    terms: list[Pair]
    scaling: Scaling | None
    rows: NotRequired[list[float]]  # Python's scores, for rows that may have more columns


class Surface(TypedDict):
    """A score at each node of a square grid, from the bottom left, and for each row of X."""

    grid: list[list[float]]
    rows: list[float]


class Scores(TypedDict):
    """A model that Python has evaluated. Its grids run from corner to corner of `limits`."""

    kind: Literal["scores"]
    limits: tuple[Pair, Pair]
    surfaces: list[Surface]
    areNotLogOdds: NotRequired[bool]


class Network(TypedDict):
    """A model that the browser evaluates: `output` scores the tanh of each unit's score."""

    kind: Literal["network"]
    units: list[Formula]
    output: Formula


# It has one formula or surface, for class 1 against class 0, or else one for each class.
Model = Weights | Scores | Network


class Fit(TypedDict):
    """`held` has a character for each row: 1 if it was held out of the fit, and otherwise 0."""

    held: str
    model: Model | None


class Scene(Fit):
    """`costs` are those of a false positive and of a false negative. Only a tile has a title."""

    X: list[list[float]]
    y: list[int]
    limits: tuple[Pair, Pair]
    axes: tuple[str, str]
    classes: list[str]
    costs: Pair
    note: str
    title: str
    tiles: list[Annotated[dict[str, object], "Partial<Scene>"]]


class Case(TypedDict):
    """What one setting of a control changes, and the cases for the next control in `by`."""

    changes: Annotated[dict[str, object], "Partial<Scene>"]
    cases: list["Case"]


class Room(TypedDict):
    """A third axis, which stands on the plane of x₁ and x₂."""

    height: Annotated[str, "HeightName"]
    axis: str
    limits: Pair


class Description(TypedDict):
    """`goal` has the range that each readout must be in."""

    scene: Scene
    cases: list[Case]
    by: list[str]
    show: list[Annotated[str, "ShowName"]]
    goal: dict[str, Pair]
    room: Room | None


def terms_up_to(degree: int) -> list[Pair]:
    """In the order of `polynomial_features`.

    >>> terms_up_to(2)
    [(1, 0), (0, 1), (2, 0), (1, 1), (0, 2)]
    """
    return [(total - power, power) for total in range(1, degree + 1) for power in range(total + 1)]


def weights_of(settings: Mapping[str, Any]) -> Weights:
    w, b = settings["w"], settings["b"]
    if isinstance(b, list):
        formulas = [Formula(w=[row[k] for row in w], b=bias) for k, bias in enumerate(b)]
    else:
        formulas = [Formula(w=w, b=b)]
    terms = settings.get("terms") or terms_up_to(settings.get("degree", 1))
    scaling = None
    if "centre" in settings or "spread" in settings:
        centre, spread = settings.get("centre", (0, 0)), settings.get("spread", (1, 1))
        scaling = Scaling(centre=centre, spread=spread)
    return Weights(kind="weights", formulas=formulas, terms=terms[: len(w)], scaling=scaling)


def model_of(settings: Mapping[str, Any]) -> Model | None:
    if "w" not in settings or "b" not in settings:
        return settings.get("scores")
    if "hidden" not in settings:
        return weights_of(settings)
    (first, second), biases = settings["hidden"]
    units = [Formula(w=w, b=b) for *w, b in zip(first, second, biases, strict=True)]
    return Network(kind="network", units=units, output=Formula(w=settings["w"], b=settings["b"]))


def fit_of(settings: Mapping[str, Any], rows: int) -> Fit:
    """From an author's settings, as plain lists and numbers, for a scene with this many rows.

    >>> fit_of({"held_out": [1, 3], "unfitted": True}, rows=5)
    {'held': '01010', 'model': None}
    """
    held_out = set(settings.get("held_out", []))
    held = "".join("1" if row in held_out else "0" for row in range(rows))
    return Fit(held=held, model=model_of(settings))
