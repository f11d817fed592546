"""Runs stand-alone scripts, and writes what each printed, computed and drew.

`pool.py` sends one job per line, and gets back the exit code of the process that ran it.
"""

import contextlib
import doctest
import faulthandler
import io
import json
import os
import re
import signal
import sys
import traceback
import warnings
from pathlib import Path
from typing import Any, NoReturn

import numpy as np

from lessonkit.runtime.calling import MOST_OUTPUT, Output, Stopped
from lessonkit.runtime.pictures import Picture, collecting
from lessonkit.scripts.audit import Unsound, audit
from lessonkit.scripts.fingerprints import fingerprints, shared_generators

NAME = "<script>"
MOST_ITEMS = 600
USES_SHARED_GENERATOR = re.compile(r"\brandom(\.| import )(?!default_rng)[a-z]")
# News from another library's makers, and no fault of a script. The tests do hold scripts to these.
DEPRECATIONS = (
    DeprecationWarning,
    PendingDeprecationWarning,
    FutureWarning,
    np.exceptions.VisibleDeprecationWarning,
)


class WholeOutput(Output):
    """A page shows all that a script prints, so too much is a mistake."""

    def overflow(self) -> NoReturn:
        raise Stopped(f"a script must print under {MOST_OUTPUT:,} characters")


def plain(value: object, depth: int = 0) -> Any:
    """The numbers in a value as JSON, for prose to quote; None if there are none or too many."""
    if isinstance(value, (np.ndarray, np.generic)):
        return value.tolist() if value.size <= MOST_ITEMS and value.dtype.kind in "biuf" else None
    if isinstance(value, (int, float)):
        return value
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        value = dict(zip(value._fields, value, strict=True))
    if isinstance(value, (dict, list, tuple)) and len(value) <= MOST_ITEMS and depth < 3:
        if isinstance(value, dict):
            return {str(name): plain(item, depth + 1) for name, item in value.items()}
        return [plain(item, depth + 1) for item in value]
    return None


def make_warnings_errors() -> None:
    warnings.simplefilter("error")
    warnings.filterwarnings("ignore", ".* is non-interactive")
    for kind in DEPRECATIONS:
        warnings.simplefilter("ignore", kind)


def load_matplotlib() -> None:
    import matplotlib

    matplotlib.rcdefaults()
    matplotlib.use("svg")
    import matplotlib.pyplot


def pictures() -> list[str]:
    import matplotlib.pyplot as plt

    drawn = []
    for number in plt.get_fignums():
        svg = io.StringIO()
        with plt.rc_context({"svg.fonttype": "none", "svg.hashsalt": "fixed"}):
            plt.figure(number).savefig(svg, format="svg", transparent=True, metadata={"Date": None})
        drawn.append(svg.getvalue())
    return drawn


def lines_of(error: BaseException | None) -> list[int]:
    """The script's lines that led to an error, outermost call first."""
    frames = traceback.extract_tb(error.__traceback__) if error else []
    return [frame.lineno or 1 for frame in frames if frame.filename == NAME]


def run(
    text: str, start: int, draws: bool, doctests: str, is_exercise: bool, seconds: float
) -> dict[str, Any]:
    """The fields of a `Result` or a `Failure`. Importing those would slow every job's start."""
    if draws:
        load_matplotlib()  # before the clock starts: the first time is slow

    make_warnings_errors()
    np.random.seed()  # noqa: NPY002 (a forked process would share its parent's numbers)
    untouched = shared_generators()
    source = text.split("\n")
    faulthandler.dump_traceback_later(seconds, exit=True)
    names: dict[str, Any] = {"__name__": "__main__"}
    shown: list[Picture] = []
    try:
        with contextlib.redirect_stdout(WholeOutput()) as output, collecting(shown):
            exec(compile("\n".join(source[:start]), NAME, "exec"), names)
            at_start = fingerprints(names)
            exec(compile("\n".join([""] * start + source[start:]), NAME, "exec"), names)
            at_end = fingerprints(names)
            if USES_SHARED_GENERATOR.search(text):  # or else only some library has drawn from it
                at_end.update(sorted(shared_generators().items() - untouched.items()))
            feedback = audit(names) if is_exercise else ""
        for picture in shown:
            picture.draw()
        svgs = pictures() if draws else []
        lab = json.loads(json.dumps(names.pop("LAB", None), default=repr))
    except Unsound as error:
        defining = re.compile(rf"def {error.name}\(|{error.name} =")
        lines = [number for number, line in enumerate(source, 1) if defining.match(line)]
        return {"error": str(error), "lines": lines_of(error.__cause__) or lines[:1]}
    except BaseException as error:
        return {"error": f"{type(error).__name__}: {error}", "lines": lines_of(error)}

    report: list[str] = []
    if doctests:
        test = doctest.DocTestParser().get_doctest(doctests, names, "", None, None)
        doctest.DocTestRunner(optionflags=doctest.FAIL_FAST).run(test, out=report.append)
    if report:
        return {"error": "Failed example:" + report[0].partition("Failed example:")[2], "lines": []}
    values = {name: plain(value) for name, value in names.items() if not name.startswith("__")}
    return {
        "output": output.getvalue(),
        "values": values,
        "pictures": svgs,
        "accuracies": [picture.accuracy for picture in shown],
        "lab": lab,
        "starter_feedback": feedback,
        "at_start": at_start,
        "at_end": at_end,
    }


def run_in(folder: str, job: dict[str, Any]) -> NoReturn:
    os.chdir(folder)
    with Path("log").open("w+b") as log:
        for stream in (0, 1, 2):  # the script must not touch the pipes that carry the jobs
            os.dup2(log.fileno(), stream)
    sys.stdin = io.StringIO()
    Path(folder, "outcome").write_text(json.dumps(run(**job)), encoding="utf-8")
    os._exit(0)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends this process without a word
    while line := sys.stdin.readline():
        folder, job = json.loads(line)
        if sys.platform != "linux":
            run_in(folder, job)
        # Loading NumPy and matplotlib takes longer than most scripts, so each job gets a copy
        # of this process. Only Linux can be trusted to fork; elsewhere each job starts afresh.
        if job["draws"]:
            load_matplotlib()
        if (child := os.fork()) == 0:
            run_in(folder, job)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
