"""An author's settings for a lab. A field's `description` ends the sentence "… takes"."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveInt,
    ValidationInfo,
    field_validator,
    model_validator,
)

from lessonkit.labs.catalogue import ANGLES, HEIGHTS, READOUTS, SHOW
from lessonkit.runtime.problem import suggest


def short(value: float) -> float:
    """Eight significant digits, which keep a page small.

    >>> short(1 / 3), short(2.0)
    (0.33333333, 2)
    """
    return int(value) if value.is_integer() else float(f"{value:.8g}")


def rising(ends: tuple[float, float]) -> tuple[float, float]:
    if ends[0] >= ends[1]:
        raise ValueError(f"{ends} is not a range; put the lower end first")
    return ends


def nearest_or_all(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name."""
    return suggest(name, known) or f"; choose from {', '.join(known)}"


def one_of(kind: str, known: Iterable[str]) -> AfterValidator:
    def check(name: str) -> str:
        if name not in known:
            raise ValueError(f"there is no {kind} called {name}{nearest_or_all(name, known)}")
        return name

    return AfterValidator(check)


Number = Annotated[float, Field(strict=True, allow_inf_nan=False), AfterValidator(short)]
Positive = Annotated[Number, Field(gt=0)]
Pair = tuple[Number, Number]
Range = Annotated[Pair, AfterValidator(rising)]
RowNumber = Annotated[int, Field(strict=True, ge=0)]  # strict, so that a mask is refused
Label = Annotated[str, BeforeValidator(str)]
ReadoutName = Annotated[str, one_of("readout", READOUTS)]
ShowName = Annotated[str, one_of("thing to show", SHOW)]
Values = dict[str, float]  # of controls: a slider's number, a position, 0 or 1 for a switch
CasePath = tuple[int, ...]  # which case, for each control in `by`


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def leave_out_none(cls, given: object) -> object:
        if isinstance(given, dict):
            return {name: value for name, value in given.items() if value is not None}
        return given


class Control(Settings):
    """Every control runs from `low` to `high` in steps. For a switch, those are 0, 1 and 1."""

    name: str = Field(pattern=r"^\w[\w -]*$", description="a word, and label any other text")
    label: str = Field("", description="text")
    low: Number = Field(0, description="a number")
    high: Number = Field(1, description="a number")
    step: Positive = Field(1, description="a number above 0")
    start: Number = Field(0, description="a number")
    needs: str = Field("", description="the name of a switch")

    def steps_in(self, length: float) -> Fraction:
        """Counted in decimals, as a browser does, so that 0.3 is three steps of 0.1."""
        return Fraction(str(length)) / Fraction(str(self.step))

    def position(self, value: float) -> Fraction:
        return self.steps_in(value) - self.steps_in(self.low)

    def stops_at(self, value: float) -> bool:
        return self.low <= value <= self.high and self.position(value).denominator == 1

    @property
    def count(self) -> int:
        return int(self.position(self.high)) + 1

    @property
    def stops(self) -> str:
        return f"{self.name} goes from {self.low} to {self.high} in steps of {self.step}"


class Switch(Control):
    kind: Literal["switch"]


class Labelled(Control):
    labels: list[Label] = Field(min_length=2, description="a list of two or more settings")

    @model_validator(mode="before")
    @classmethod
    def end_at_the_last_label(cls, given: Any) -> Any:
        labels = given.get("labels")
        return given | {"high": len(labels) - 1} if isinstance(labels, list) else given


class Choice(Labelled):
    kind: Literal["choice"]


class Sliding(Control):
    play: str = Field("", description='a button\'s words, as in "Play"')
    button: tuple[str, Positive] | None = Field(
        None, description='its words and how far it moves the slider, as in ("Step", 1)'
    )

    @model_validator(mode="after")
    def keeps_to_its_steps(self) -> Self:
        if self.low >= self.high:
            raise ValueError(f"{self.stops}; give low first, and then a greater high")
        if not self.stops_at(self.high):
            raise ValueError(f"{self.stops}, which miss its end; use an exact step, such as 1 / 4")
        if not self.stops_at(self.start):
            raise ValueError(f"{self.stops}, but starts outside them, at {self.start}")
        if self.play and self.steps_in(1).denominator != 1:
            raise ValueError(f"{self.stops}, but play moves it by 1; use a step of 1")
        if self.button and self.steps_in(self.button[1]).denominator != 1:
            raise ValueError(f"{self.stops}, so its button must move it by whole steps")
        return self


class Slider(Sliding):
    kind: Literal["slider"]
    low: Number = Field(description="a number")
    high: Number = Field(description="a number")


class Steps(Labelled, Sliding):
    kind: Literal["steps"]


AnyControl = Annotated[Slider | Steps | Choice | Switch, Field(discriminator="kind")]


class Surface(Settings):
    grid: list[list[Number]] = Field(min_length=2)
    rows: list[Number]

    @model_validator(mode="after")
    def is_square(self) -> Self:
        if any(len(line) != len(self.grid) for line in self.grid):
            raise ValueError("a grid of scores must be square; make it with scores_of(…)")
        return self


class Scores(Settings):
    kind: Literal["scores"]
    limits: tuple[Range, Range]
    surfaces: list[Surface]


# The settings that make up a model. A tile that gives any of them inherits none.
OF_THE_MODEL = {"w", "b", "degree", "terms", "centre", "spread", "hidden", "scores", "unfitted"}


class Scene(Settings):
    """What a lab shows. A case sets only what it changes."""

    X: list[list[Number]] = Field(
        [], min_length=1, description="rows of numbers, as in [[7, 6], [3, 4]] or [[7], [3]]"
    )
    y: list[NonNegativeInt] = Field([], description="a list of labels that count from 0")
    held_out: list[RowNumber] = Field([], description="a list of row numbers that count from 0")
    w: list[Number] | list[list[Number]] = Field([], description="a list of numbers")
    b: Number | list[Number] = Field(0, description="a number, or a list of one for each class")
    degree: PositiveInt = Field(1, description="a whole number, from 1 up")
    terms: list[tuple[NonNegativeInt, NonNegativeInt]] = Field(
        [], description="a list of powers of x₁ and x₂, as in [(1, 0), (0, 1), (1, 1)]"
    )
    centre: Pair = Field((0, 0), description="two numbers")
    spread: tuple[Positive, Positive] = Field((1, 1), description="two numbers above 0")
    hidden: tuple[tuple[list[Number], list[Number]], list[Number]] | None = Field(
        None, description="(W, c): two rows of weights with a column for each unit, and the biases"
    )
    scores: Scores | None = Field(None, description="what scores_of(z_of, X, limits) gives")
    unfitted: bool = Field(False, description="True or False")
    limits: tuple[Range, Range] = Field(
        ((0, 1), (0, 1)), description="two ranges, as in ((0, 10), (0, 5))"
    )
    axes: tuple[str, str] = Field(("x₁", "x₂"), description='two names, as in ("age", "height")')
    classes: list[str] = Field(
        ["class 0", "class 1"], min_length=2, max_length=3, description="two or three names"
    )
    costs: tuple[NonNegativeInt, NonNegativeInt] = Field(
        (1, 1), description="two whole numbers: for a false positive, and for a false negative"
    )
    note: str = Field("", description="text")
    title: str = Field("", description="text")
    tiles: list["Scene"] = Field(
        [], min_length=2, max_length=4, description='two to four settings, as in {"title": "A"}'
    )
    cases: list["Scene"] = Field([], description='a list of settings, as in [{"b": 0}, {"b": 1}]')

    @property
    def has_score_per_class(self) -> bool:
        """Or else it has one score, for class 1 against class 0."""
        if self.scores:
            return len(self.scores.surfaces) > 1
        return isinstance(self.b, list) or len(self.classes) > 2

    def at(self, path: Sequence[int]) -> "Scene":
        """The scene with the changes of a case, and of a case within that, and so on."""
        if not path:
            return self
        case = self.cases[path[0]]
        changes = {name: getattr(case, name) for name in {*case.model_fields_set, "cases"}}
        return self.model_copy(update=changes).at(path[1:])

    def tile(self, index: int) -> "Scene":
        """The scene that one of its tiles shows."""
        own = self.tiles[index].model_fields_set
        inherited = (self.model_fields_set & Scene.model_fields.keys()) - {"tiles", "cases"}
        if own & OF_THE_MODEL:
            inherited -= OF_THE_MODEL
        return self.tiles[index].model_copy(update={n: getattr(self, n) for n in inherited - own})

    def walk(self, path: CasePath = ()) -> Iterator[tuple[CasePath, "Scene"]]:
        """This scene, and every one that its cases make of it."""
        yield path, self
        for index in range(len(self.cases)):
            yield from self.at([index]).walk((*path, index))


class Room(Settings):
    """A third axis, which stands on the plane of x₁ and x₂."""

    height: Annotated[str, one_of("height", HEIGHTS)] = Field(description=" or ".join(HEIGHTS))
    axis: str = Field(description='a name, as in "x₁x₂"')
    limits: Range = Field((0, 1), description="one range, as in (0, 10)")
    turn: int = Field(description="a whole number of degrees")
    tilt: int = Field(description="a whole number of degrees")

    @field_validator(*ANGLES)
    @classmethod
    def is_on_its_slider(cls, degrees: int, field: ValidationInfo) -> int:
        low, high = ANGLES[str(field.field_name)]
        if not low <= degrees <= high:
            raise ValueError(f"{field.field_name} is {degrees}; keep it between {low} and {high}")
        return degrees

    @property
    def sliders(self) -> list[Slider]:
        return [
            Slider.model_validate(
                {
                    "kind": "slider",
                    "name": name,
                    "low": low,
                    "high": high,
                    "start": getattr(self, name),
                }
            )
            for name, (low, high) in ANGLES.items()
        ]


class Lab(Scene):
    room: Room | None = Field(None, description="what room(height, axis, limits) gives")
    controls: list[AnyControl] = Field(
        description="a list of slider(…), steps(…), choice(…) and switch(…), even for just one"
    )
    show: list[ShowName] = Field(description='a list of names, as in ["equation"]')
    readouts: dict[ReadoutName, str] = Field(
        description='a list of names, as in ["accuracy"], or a dictionary from name to label'
    )
    side_by_side: PositiveInt | None = Field(None, description="a number of readouts, from 1 up")
    by: list[str] = Field([], description='a list of names of controls, as in ["step"]')
    goal: dict[str, Pair] = Field(
        {}, description='a range for each readout, as in {"accuracy": (0.9, 1)}'
    )
    solution: dict[str, Number] = Field(
        {}, description='a number for each control, as in {"b": -4}; a choice counts from 0'
    )

    @field_validator("readouts", mode="before")
    @classmethod
    def label_by_default(cls, given: object) -> object:
        return {str(name): "" for name in given} if isinstance(given, list) else given

    @field_validator("controls")
    @classmethod
    def add_the_angles(cls, given: list[AnyControl], field: ValidationInfo) -> list[AnyControl]:
        """The viewing angle is held in sliders, like the rest of a lab's state."""
        room = field.data.get("room")
        if not room:
            return given
        for control in given:
            if control.name in ANGLES:
                raise ValueError(f"a room has its own {control.name}; set its start in room(…)")
        return [*given, *room.sliders]

    @property
    def named(self) -> dict[str, AnyControl]:
        return {control.name: control for control in self.controls}

    @property
    def feature_count(self) -> int:
        if self.room:
            return 3 if self.room.height == "x3" else 2
        return 1 if "curve" in self.show else 2

    @cached_property
    def picture(self) -> str:
        """The name of its main panel."""
        if self.room:
            return "room"
        if any(scene.tiles for _, scene in self.walk()):
            return "tiles"
        return "curve" if "curve" in self.show else "plane"

    @property
    def start(self) -> Values:
        return {control.name: control.start for control in self.controls}

    def path(self, values: Values) -> CasePath:
        return tuple(int(self.named[name].position(values[name])) for name in self.by)
