"""Judges a learner's function by what it does. Needs only NumPy, since notebooks carry a copy.

An exercise is the names that its file defines: `NAME`, `solution`, `starter`, `cases`, any
`wrong_*` functions (whose docstrings are their feedback) and any `right_*` functions. One with
many right answers has `trial` in place of `cases`. `WITHOUT` lists the library's functions that
an answer may not call. `picture` shows what a function's model does.
"""

import contextlib
import inspect
import io
import sys
import warnings
from collections.abc import Callable
from numbers import Real
from types import CodeType, FrameType
from typing import Any, NamedTuple

import numpy as np

Function = Callable[..., Any]
Names = dict[str, Any]
Arguments = tuple[Any, ...]

MOST_OUTPUT = 20_000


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


class Verdict(NamedTuple):
    passed: bool
    message: str  # what the code did, and on any further lines a question about it
    outcome: Outcome = Outcome(None, None, "")  # of the call that the message describes
    scores: Any = None  # for the page to draw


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


def flat(value: Any) -> list[Any]:
    """The items of nested sequences, in order."""
    value = plain(value)
    if isinstance(value, (list, tuple)):
        return [item for part in value for item in flat(part)]
    return [value]


def show(value: Any, in_full: bool = False) -> str:
    """A value as a learner would type it, and the same on every machine.

    >>> show((np.array([1.5, -0.0]), np.float64(1 / 3)))
    '([1.5, 0], 0.3333333)'
    """
    value = plain(value)
    if isinstance(value, (list, tuple)):
        items = ", ".join(show(item, in_full) for item in value[:24])
        if len(value) > 24:
            items += ", ..."
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    if isinstance(value, float) and not in_full:
        return f"{value + 0.0:.7g}"
    return repr(value)[:200]


def show_arguments(case: Case, as_arrays: bool) -> str:
    """In full, so that a learner who types them in gets the same result."""
    shown = []
    for written, given in zip(case.written, case.as_arrays(), strict=True):
        if as_arrays and isinstance(given, np.ndarray):
            shown.append(f"np.array({show(given, in_full=True)})")
        else:
            shown.append(show(written, in_full=True))
    return ", ".join(shown)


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


def alike(one: Outcome, other: Outcome) -> bool:
    return type(one.error) is type(other.error) and same(one.value, other.value)


def mistakes(exercise: Names) -> list[Function]:
    return [function for name, function in exercise.items() if name.startswith("wrong_")]


def feedback_for(mistake: Function) -> str:
    return " ".join((mistake.__doc__ or "").split())


def known_mistake(
    exercise: Names, cases: list[Case], got: list[Outcome], wanted: list[Outcome]
) -> str:
    """The message of the known mistake that best accounts for these outcomes, if any does."""
    first = list(map(alike, got, wanted)).index(False)
    best, message = 0, ""
    for mistake in mistakes(exercise):
        theirs = [call(mistake, case.as_arrays()) for case in cases]
        agree = list(map(alike, got, theirs))
        explains = all(a or alike(t, w) for a, t, w in zip(agree, theirs, wanted, strict=True))
        if explains and agree[first] and sum(agree) > best:
            best, message = sum(agree), feedback_for(mistake)
    return message


def about_none(outcome: Outcome) -> str:
    if outcome.printed:
        return "It printed something, but the caller can't see that. What should it return?"
    return "None means that no value came back. What should the function return here?"


def likely_cause(outcome: Outcome, wanted: Any) -> str:
    """A question about a wrong outcome that would suit any exercise, if there is one."""
    if outcome.error:
        return ""
    if outcome.value is None:
        return about_none(outcome)
    ours, theirs = flat(wanted), flat(outcome.value)
    if same(theirs, ours):
        return "Only the shape differs. Is there a pair of brackets too many, or too few?"
    if same(theirs, ours, gap=0.005, share=0.001):
        gap = max(abs(a - b) for a, b in zip(theirs, ours, strict=True) if not same(a, b))
        return (
            f"That is close, but out by {float(gap):.2g}. Does your code round, clip, "
            "or add a small number such as 1e-8? It doesn't need to here."
        )
    if any(isinstance(item, float) and not np.isfinite(item) for item in theirs):
        return "Does a step divide by 0, take the log of 0, or make a number too big to store?"
    if any(isinstance(item, str) for item in theirs) and not isinstance(ours[0], str):
        return "The quotes show that this is text. Can you return the number itself?"
    return ""


def put_to_cases(function: Function, exercise: Names) -> Verdict:
    """A function passes if it is right on every case, given either arrays or lists."""
    cases = cases_of(exercise)
    wanted = [call(exercise["solution"], case.as_arrays()) for case in cases]
    attempts = []
    for form in (Case.as_arrays, Case.as_lists):
        got = [call(function, form(case)) for case in cases]
        right = list(map(alike, got, wanted))
        if all(right):
            return Verdict(True, f"Right on all {len(cases)} cases.")
        attempts.append((-sum(o.error is not None for o in got), right, got))
    _, right, got = max(attempts, key=lambda attempt: attempt[:2])

    first = right.index(False)
    outcome, expected = got[first], wanted[first].value
    _, _, with_lists = attempts[-1]
    arguments = show_arguments(cases[first], as_arrays=not alike(with_lists[first], outcome))
    error = outcome.error
    did = f"raised {type(error).__name__}" if error else f"returned {show(outcome.value)}"
    told = f"{exercise['NAME']}({arguments}) {did}; expected {show(expected)}."
    asked = known_mistake(exercise, cases, got, wanted) or likely_cause(outcome, expected)
    return Verdict(False, f"{told}\n{asked}".strip(), outcome)


def put_to_trial(function: Function, exercise: Names) -> Verdict:
    """`trial` puts a function to work, and returns (passed, message, scores to draw)."""
    name, trial = exercise["NAME"], exercise["trial"]
    outcome = call(trial, (function,))
    if outcome.error:
        return Verdict(False, f"{name} raised {type(outcome.error).__name__}.", outcome)
    if outcome.value is None:
        return Verdict(False, f"{name} returned None.\n{about_none(outcome)}", outcome)
    passed, message, scores = outcome.value
    for mistake in mistakes(exercise):
        if not passed and alike(call(trial, (mistake,)), outcome):
            message += "\n" + feedback_for(mistake)
    return Verdict(passed, message, outcome, scores)


def identity(code: CodeType) -> tuple[str, str]:
    """A function's name and the first line of its docstring, which every copy of it keeps.

    In a notebook the library is such a copy, among the learner's own names.
    """
    docstring = code.co_consts[0] if code.co_consts else ""
    return code.co_name, str(docstring).partition("\n")[0]


def watching(function: Function, forbidden: list[Function], called: list[str]) -> Function:
    """The function, noting each forbidden one that it runs, by whatever name or route."""
    identities = {identity(inspect.unwrap(each).__code__) for each in forbidden}

    def note(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and identity(frame.f_code) in identities:
            called.append(frame.f_code.co_name)

    def watched(*arguments: Any) -> Any:
        earlier = sys.getprofile()
        sys.setprofile(note)
        try:
            return function(*arguments)
        finally:
            sys.setprofile(earlier)

    return watched


def judge(function: Function, exercise: Names) -> Verdict:
    called: list[str] = []
    if "WITHOUT" in exercise:
        function = watching(function, exercise["WITHOUT"], called)
    put_to_test = put_to_trial if "trial" in exercise else put_to_cases
    verdict = put_to_test(function, exercise)
    if called:
        told = f"Your code uses the library's own {called[0]}."
        return Verdict(False, f"{told}\nThe task is to do without it. Can you write that part?")
    return verdict


def grade(names: Names, exercise: Names) -> Verdict:
    """Find the learner's function among the names that their code made, and judge it."""
    name = exercise["NAME"]
    function = names.get(name)
    if not callable(function):
        own = [n for n, f in names.items() if inspect.isfunction(f) and f.__globals__ is names]
        hint = f"Did you rename it to {own[-1]}?" if own else f"Does a line start with def {name}?"
        return Verdict(
            False, f"The check calls {name}, but your code has no such function.\n{hint}"
        )
    return judge(function, exercise)


def illustrate(function: Function | None, exercise: Names) -> None:
    """Draws the function's model, if it gives one. The verdict has already said why not."""
    if "picture" in exercise:
        call(exercise["picture"], (function,))


def as_text(verdict: Verdict) -> str:
    """All that a notebook shows: what the call printed, the message, and any error's own words."""
    _, error, printed = verdict.outcome
    raised = f"{type(error).__name__}: {error}" if error else ""
    return "\n".join(filter(None, [printed.rstrip(), verdict.message, raised]))
