"""Proves that an exercise grades as its author says."""

import inspect
import re
from contextlib import suppress
from typing import Any

from lessonkit.runtime.calling import Names, call, cases_of
from lessonkit.runtime.feedback import feedback_for, mistakes, show
from lessonkit.runtime.grading import as_text, illustrate, judge
from lessonkit.runtime.pictures import Picture, collecting


class Unsound(Exception):
    """What is wrong with an exercise, and which of its names is at fault, if any is."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(f"{name} {cause}".strip())
        self.name = name


def answers_in(exercise: Names) -> list[str]:
    """The names of the functions that are graded as if a reader had written them."""
    return [name for name in exercise if re.fullmatch(r"solution|starter|(right|wrong)_\w*", name)]


def check_cases(exercise: Names) -> None:
    try:
        cases = cases_of(exercise)
    except TypeError as error:
        rule = "it takes rng, and yields a tuple for each call, even of one argument: yield (3,)"
        raise Unsound("cases", f"raises {error!r}; {rule}") from error
    if repr(cases) != repr(cases_of(exercise)):
        raise Unsound("cases", "must draw its random numbers from the generator that it is given")
    for case in cases:
        shown = show(case.written)
        for name in answers_in(exercise):
            try:
                inspect.signature(exercise[name]).bind(*case.written)
            except TypeError:
                raise Unsound(name, f"can't take the arguments of the case {shown}") from None
        value, raised, _ = call(exercise["solution"], case.as_arrays())
        if raised:
            raise Unsound("solution", f"raises {raised!r} for {shown}") from raised
        if value is None:
            raise Unsound("solution", f"returns None for {shown}")


def check_forbidden(forbidden: object) -> None:
    """The grader knows a function by its name and docstring."""
    if not isinstance(forbidden, list) or not all(
        inspect.isfunction(function) and function.__doc__ for function in forbidden
    ):
        raise Unsound("WITHOUT", "must be a list of the library's functions, such as [predict]")


def check_picture(exercise: Names) -> None:
    pictures: list[Picture] = []
    with collecting(pictures):
        exercise["picture"](exercise["solution"])
    if len(pictures) != 1:
        raise Unsound("picture", "must call show once")


def starter_feedback(exercise: Names) -> str:
    """It also shows the starter's picture, for the notebook."""

    def as_shown(*arguments: Any) -> Any:
        with suppress(NotImplementedError):  # the reader sees `...` in its place
            return exercise["starter"](*arguments)

    illustrate(as_shown, exercise)
    return as_text(judge(as_shown, exercise))


def check_verdict(name: str, exercise: Names) -> None:
    function = exercise[name]
    verdict = judge(function, exercise)
    error = verdict.outcome.error
    if name == "solution" or name.startswith("right_"):
        if not verdict.passed:
            raise Unsound(name, f"does not pass: {verdict.message}") from error
    elif verdict.passed:
        raise Unsound(name, "passes; add a case that it gets wrong")
    elif name.startswith("wrong_") and type(error) is NameError:
        # Any reader with a typo would behave like it, and get its message.
        raise Unsound(name, f"raises {error!r}") from error
    elif name.startswith("wrong_") and feedback_for(function) not in verdict.message:
        raise Unsound(name, "gets another mistake's message; add a case to tell them apart")


def audit(exercise: Names) -> str:
    """Returns the starter's feedback."""
    tested = "trial" if "trial" in exercise else "cases"
    if missing := sorted({"NAME", "solution", "starter", tested} - exercise.keys()):
        raise Unsound("", f"an exercise must define {missing[0]}")
    if not str(exercise["NAME"]).isidentifier():
        raise Unsound("NAME", "must be a name that a function can have")
    if not mistakes(exercise):
        raise Unsound("", "an exercise must define at least one wrong_… function")
    for mistake in mistakes(exercise):
        if not mistake.__doc__:
            raise Unsound(mistake.__name__, "needs a docstring, which is its feedback")
    check_forbidden(exercise.get("WITHOUT", []))
    if "cases" in exercise:
        check_cases(exercise)
    if "picture" in exercise:
        check_picture(exercise)
    for name in answers_in(exercise):
        check_verdict(name, exercise)
    return starter_feedback(exercise)
