"""Runs and checks a reader's code. The page calls `answer`; pytest calls the same functions."""

import contextlib
import contextvars
import json
import linecache
import traceback
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypedDict

from lessonkit.runtime.calling import Names, Output, Stopped
from lessonkit.runtime.grading import grade, illustrate
from lessonkit.runtime.isolation import isolated
from lessonkit.runtime.pictures import Drawn, Picture, collecting, for_the_page

FILE = "<your code>"
NO_MATPLOTLIB = (
    "There is no matplotlib here. Draw with `from boundaries import show`, "
    "or use Download notebook, at the end of the lesson."
)
Write = Callable[[str], object]


class Reply(TypedDict, total=False):
    error: str  # shown after the output
    passed: bool
    feedback: str
    scores: object  # what a trial gives the page to draw
    pictures: list[Drawn]
    spent: bool  # the interpreter should be replaced
    script: str


class Forwarded(Output):
    """Output that the page shows as it comes."""

    def __init__(self, forward: Write) -> None:
        super().__init__()
        self.forward = forward

    def keep(self, text: str) -> None:
        super().keep(text)
        if text:
            self.forward(text)


def no_input(*_: object) -> NoReturn:
    raise Stopped("input() can't ask for anything here. Put the value in the code instead.")


def advice(error: BaseException) -> str:
    match error:
        case SystemExit():
            return "Your code called exit(), which ended the run."
        case MemoryError():
            return "Your code ran out of memory. Does a list or an array grow without end?"
        case RecursionError():
            return "Does a function call itself without ever stopping?"
        case ImportError(name=str(name)) if name.startswith(("matplotlib", "boundaries.plot")):
            return NO_MATPLOTLIB
        case ModuleNotFoundError(name=str(name)) if name.startswith(("lessons.", "pitfalls")):
            return "Not every example can be imported here. Copy the lines that you need from it."
        case ModuleNotFoundError(name=str(name)) if name.startswith("boundaries."):
            return "The library's names come straight from it, as in: from boundaries import fit"
        case ModuleNotFoundError():
            return "Only NumPy, boundaries and the standard library can be imported here."
    return ""


def explain(error: BaseException) -> str:
    """The error, with the reader's own lines and no others."""
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == FILE]
    where = "".join(traceback.StackSummary.from_list(frames[-200:]).format())
    what = "".join(traceback.TracebackException.from_exception(error).format_exception_only())
    if isinstance(error, Stopped):
        what = str(error)
    text = f"{where}{what[:2000].rstrip()}\n{advice(error)}"
    return text.replace(f'  File "{FILE}", line', "Line").replace(", in <module>", "").strip()


def execute(code: str, names: Names) -> None:
    exec(compile(code, FILE, "exec", dont_inherit=True), names)


def checked(code: str, names: Names, exercise: str) -> Reply:
    """Run the code and grade its function, which may be right though another line raises."""
    rules: Names = {}
    exec(exercise, rules)
    try:
        execute(code, names)
    except MemoryError:
        raise
    except Exception as error:
        verdict = grade(names, rules)
        if not verdict.passed:
            raise
        illustrate(names[rules["NAME"]], rules)
        feedback = f"{verdict.message} But another of your lines raised the error below."
        if isinstance(error, (TypeError, AttributeError)):
            feedback += " If it passes lists or tuples, does each need np.array(…) around it?"
        return Reply(passed=True, feedback=feedback, error=explain(error), scores=verdict.scores)
    passed, feedback, (_, raised, printed), scores = grade(names, rules)
    illustrate(names.get(rules["NAME"]), rules)
    print(printed, end="")
    told = explain(raised) if raised else ""
    return Reply(passed=passed, feedback=feedback, error=told, scores=scores)


def run(code: str, write: Write, exercise: str = "") -> Reply:
    """Run the code, then grade it if the text of an exercise is given."""
    output = Forwarded(write)
    names: Names = {"__name__": "__main__", "input": no_input}
    pictures: list[Picture] = []
    linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)

    def attempt() -> Reply:
        if exercise:
            return checked(code, names, exercise)
        execute(code, names)
        return {}

    try:
        with (
            contextlib.redirect_stdout(output),
            contextlib.redirect_stderr(output),
            warnings.catch_warnings(),
            isolated(),
            collecting(pictures),
        ):
            # NumPy keeps its print options and error state in the context.
            reply = contextvars.copy_context().run(attempt)
    except BaseException as error:
        names.clear()  # there may be no memory left to explain with
        reply = {"error": explain(error), "spent": isinstance(error, MemoryError)}
    if pictures and not reply.get("spent"):
        reply["pictures"] = list(map(for_the_page, pictures))
    return reply


def answer(request: str, write: Write) -> str:
    """The worker's way in: JSON to JSON."""
    match json.loads(request):
        case {"action": "export", "code": code}:
            from lessonkit.runtime.export import export  # only Copy and Download need it

            return json.dumps(Reply(script=export(code, Path("/course"))))
        case asked:
            return json.dumps(run(asked["code"], write, asked.get("exercise", "")))
