"""Calls a function on an exercise's cases, and compares what comes back."""

import contextlib
import io
import warnings
from collections.abc import Callable
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

Function = Callable[..., Any]
Names = dict[str, Any]
Arguments = tuple[Any, ...]

MOST_OUTPUT = 20_000


class Stopped(BaseException):
    """Ends a run with a plain message. The reader's `except Exception` won't swallow it."""


class Output(io.StringIO):
    """Keeps the start of what is printed, and says so if it drops the rest."""

    room = MOST_OUTPUT

    def write(self, text: str) -> int:
        if self.room >= 0:
            self.keep(text[: self.room])
            self.room -= len(text)
            if self.room < 0:
                self.overflow()
        return len(text)

    def keep(self, text: str) -> None:
        super().write(text)

    def overflow(self) -> None:
        self.keep(f"\n[Only the first {MOST_OUTPUT:,} characters of output are shown.]\n")


class Outcome(NamedTuple):
    value: Any
    error: Exception | None
    printed: str


class Case(NamedTuple):
    """The arguments of one call. Each way of giving them makes a new copy."""

    written: Arguments
    types: list[np.dtype[Any]]

    def as_arrays(self) -> Arguments:
        arrays = map(np.array, self.written, self.types)
        return tuple(array if array.ndim else array.item() for array in arrays)

    def as_lists(self) -> Arguments:
        return tuple(map(plain, self.as_arrays()))


def cases_of(exercise: Names) -> list[Case]:
    """An argument that holds a fraction in any case holds floats in all of them."""
    written = list(exercise["cases"](np.random.RandomState(0)))
    types: dict[int, np.dtype[Any]] = {}
    for arguments in written:
        for position, argument in enumerate(arguments):
            own = np.asarray(argument).dtype
            types[position] = np.promote_types(own, types.setdefault(position, own))
    return [Case(arguments, list(types.values())) for arguments in written]


def call(function: Function, arguments: Arguments) -> Outcome:
    value, error = None, None
    # Python in the page gives no floating-point warnings, so none may count anywhere.
    with contextlib.redirect_stdout(Output()) as printed, warnings.catch_warnings(action="ignore"):
        try:
            value = function(*arguments)
        except MemoryError:
            raise
        except Exception as raised:
            error = raised
    return Outcome(value, error, printed.getvalue())


def plain(value: Any) -> Any:
    return value.tolist() if isinstance(value, (np.ndarray, np.generic)) else value


def same(got: Any, wanted: Any, gap: float = 1e-9, share: float = 1e-6) -> bool:
    """Equal numbers in the same arrangement, whether lists, tuples or arrays hold them.

    >>> same(np.array([True, False]), [1, 0]), same([[1], [0]], [1, 0]), same("1", 1)
    (True, False, False)
    >>> same({"z": [0.1 + 0.2]}, {"z": [0.3]}), same({"z": 1}, {"z": 2})
    (True, False)
    """
    got, wanted = plain(got), plain(wanted)
    if isinstance(wanted, (list, tuple)):
        fits = isinstance(got, (list, tuple)) and len(got) == len(wanted)
        return fits and all(same(a, b, gap, share) for a, b in zip(got, wanted, strict=True))
    if isinstance(wanted, dict):
        fits = isinstance(got, dict) and got.keys() == wanted.keys()
        return fits and all(same(got[key], wanted[key], gap, share) for key in wanted)
    if isinstance(wanted, (int, float)):
        if not isinstance(got, Real) or (isinstance(got, int) and abs(got) > 1e300):
            return False
        if wanted != wanted or abs(wanted) == np.inf:
            return str(got) == str(wanted)
        return abs(float(got) - wanted) <= gap + share * abs(wanted)
    return type(got) is type(wanted) and bool(got == wanted)


def alike(one: Outcome, other: Outcome) -> bool:
    return type(one.error) is type(other.error) and same(one.value, other.value)
