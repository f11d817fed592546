"""What there is to run, and what a run gives.

A script's text holds every definition and datum that it uses, so it is an exact cache key:
an edit reruns the scripts that depend on it, and no others.
"""

import doctest
import re
import symtable
import sys
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from pathlib import Path, PurePosixPath
from typing import Any

from lessonkit.runtime.modules import Snippets, Statement, globals_used
from lessonkit.runtime.problem import Place, Problem
from lessonkit.runtime.standalone import Script, stand_alone
from lessonkit.scripts import cache
from lessonkit.scripts.library import docstring_of, importer


def own_source(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


# The grader as one text, which a notebook can carry. Each file imports only from those before it.
GRADER = re.sub(
    r"from lessonkit\S+ import (\([^)]*\)|.*)",
    "",
    "".join(own_source(f"../runtime/{name}.py") for name in ("calling", "feedback", "grading")),
)
# All that a result depends on, besides its script.
MACHINERY = cache.key(
    [own_source(f"{name}.py") for name in ("child", "environment", "fingerprints", "pool")],
    [own_source(f"../runtime/{name}.py") for name in ("calling", "pictures")],
    [version(name) for name in ("numpy", "matplotlib", "scikit-learn")],
    sys.version,
)
AUDITING = cache.key(own_source("audit.py"), GRADER)


@dataclass(frozen=True)
class Job:
    script: Script
    place: Place  # blamed when no line of the script is
    doctests: str = ""  # to try afterwards, among the script's names
    audit: bool = False  # prove that this exercise grades as its author says
    lenders: tuple["Job", ...] = ()  # the scripts from which this one borrows values

    @cached_property
    def key(self) -> str:
        script = self.script.text, self.script.start  # lines may move to the script that lends them
        return cache.key(MACHINERY, script, self.doctests, self.audit and AUDITING)

    @property
    def random_lines(self) -> list[int]:
        """The lines that may draw random numbers. The library's own always take a seed."""
        return [
            number
            for number, (text, place) in enumerate(self.script.lines, 1)
            if place
            and not place.path.startswith("snippets/boundaries/")
            and re.search(r"random|seed", text.partition("#")[0], re.IGNORECASE)
        ]


@dataclass(frozen=True)
class Result:
    output: str
    values: dict[str, Any]  # the numbers under each top-level name
    pictures: list[str]  # as SVG
    accuracies: list[str]  # of those that `show` drew
    lab: object
    starter_feedback: str  # of an exercise that was audited
    # The fingerprint of each value before the script's own lines ran, and after.
    at_start: dict[str, str]
    at_end: dict[str, str]


@dataclass(frozen=True)
class Failure:
    error: str
    lines: list[int]  # of the script, outermost call first


def doctest_job(definition: Statement, snippets: Snippets) -> Job:
    """The job that tries a definition's doctests."""
    docstring, module = docstring_of(definition), definition.module
    try:
        code = "".join(test.source for test in doctest.DocTestParser().get_examples(docstring))
        used = globals_used(symtable.symtable(code, module.path, "exec"))
    except (SyntaxError, ValueError) as error:
        raise Problem(definition.place, f"a doctest here is malformed: {error}") from None
    user = importer(module, (used | definition.binds) & module.binders.keys())
    return Job(stand_alone(user, snippets), definition.place, docstring)


def check_can_be_copied(script: Script, snippets: Snippets) -> None:
    path, top = PurePosixPath(script.path), Place(script.path, 1)
    allowed = {"numpy", "matplotlib"}
    if path.is_relative_to("snippets/notebooks"):
        allowed.add("sklearn")
    for package in sorted(script.packages - allowed):
        imports = (place for text, place in script.lines if "import" in text and package in text)
        sibling = path.with_stem(package).relative_to("snippets")
        cause = f"imports {package}, but a copied script has only NumPy to rely on"
        if str(sibling) in snippets.names:
            dotted = ".".join(sibling.with_suffix("").parts)
            cause = f"import another script by its whole name, {dotted}"
        raise Problem(next(imports, None) or top, cause)
    if path.stem in {*sys.stdlib_module_names, "numpy"}:
        raise Problem(top, f"once downloaded, this would hide Python's {path.stem}; rename it")


def check_runs_in_the_page(script: Script, named_at: Place) -> None:
    """`show` imports matplotlib only when it has to draw, which in the page it never does."""
    if any(re.match(r"(import|from) matplotlib", text) for text, _ in script.lines):
        cause = f"{script.path} draws with matplotlib, which Python in the page lacks"
        raise Problem(named_at, f"{cause}; use `show`, or make it a figure")
