"""Judges a learner's function by what it does.

An exercise is the names that its file defines: `NAME`, `solution`, `starter`, `cases`, any
`wrong_*` functions (whose docstrings are their feedback) and any `right_*` functions. One with
many right answers has `trial` in place of `cases`. `WITHOUT` lists the library's functions that
an answer may not call. `picture` shows what a function's model does.

A notebook carries this file, calling.py and feedback.py as one text, so they need only NumPy.
"""

import inspect
import sys
from types import CodeType, FrameType
from typing import Any, NamedTuple

from lessonkit.runtime.calling import Case, Function, Names, Outcome, alike, call, cases_of
from lessonkit.runtime.feedback import (
    about_none,
    feedback_for,
    known_mistake,
    likely_cause,
    mistakes,
    show,
    show_arguments,
)


class Verdict(NamedTuple):
    passed: bool
    message: str  # what the code did, and on any further lines a question about it
    outcome: Outcome = Outcome(None, None, "")  # of the call that the message describes
    scores: Any = None  # for the page to draw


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
    error = outcome.error
    lists_do_so = alike(with_lists[first], outcome) and str(with_lists[first].error) == str(error)
    arguments = show_arguments(cases[first], as_arrays=not lists_do_so)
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
