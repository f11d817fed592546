"""The words for a wrong answer: what was called, what came back, and a question about it."""

from typing import Any

import numpy as np

from lessonkit.runtime.calling import Case, Function, Names, Outcome, alike, call, plain, same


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


def flat(value: Any) -> list[Any]:
    """The items of nested sequences, in order."""
    value = plain(value)
    if isinstance(value, (list, tuple)):
        return [item for part in value for item in flat(part)]
    return [value]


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
