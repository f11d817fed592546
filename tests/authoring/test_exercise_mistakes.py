"""An exercise's file must grade as its author says, and agree with its task."""

import re

import pytest

from lessonkit.exercises.shown_code import shown_code
from lessonkit.runtime.problem import Place
from lessonkit.scripts.tools import Tools
from support import HINTS, LESSON, SOLVED

PAGE = "docs/lessons/one.md"
FILE = "snippets/lessons/one/times.py"
SOURCE = '''\
NAME = "times"
def starter(w, /, x: float = 1, *more, by: int = 1):
    return 0
def solution(w, x):
    return w[0] * x
def wrong_sign(w, x):
    """The sign?"""
    return -w[0] * x
def cases(rng):
    yield [2], 3
'''
BLOCK = f"//// exercise | f\n    title: F\n    write: times.py\nWrite `times`.\n{HINTS}{SOLVED}"


@pytest.fixture
def project(project):
    project.write(FILE, SOURCE)
    project.write(PAGE, f"{LESSON}\n{BLOCK}\n")
    return project


def test_a_sound_exercise_builds_and_its_starter_keeps_every_argument(project):
    assert project.build() == ""
    html = project.read("site/lessons/one/index.html")
    text = re.sub(r"<[^>]*>", "", html)
    assert "def times(w, /, x=1, *more, by=1):" in text


def test_a_starter_keeps_its_comments_and_gives_nothing_away(project):
    project.edit(FILE, "    return 0", '    # Think.\n\n    raise NotImplementedError("todo")')
    project.edit(FILE, "return w[0] * x", "return x and w[0] + solution(w, x - 1)")
    module = Tools(project.root).find("times.py", Place(PAGE, 1))
    assert shown_code(module, "starter").split("\n")[1:] == [
        "    # Think.",
        "",
        "    ...  # your code here",
        "",
    ]
    assert shown_code(module, "solution").endswith("w[0] + times(w, x - 1)\n")


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("return 0", "return w[0] * x", f"{FILE}:2: starter passes"),
        ("return -w[0] * x", "return w[0] * x", f"{FILE}:6: wrong_sign passes"),
        ('"""The sign?"""', "pass", f"{FILE}:6: wrong_sign needs a docstring"),
        ("def cases", "def case", f"{FILE}:1: an exercise must define cases"),
        ('"times"', '"tim" + "es"', f"{FILE}:1: write this as NAME"),
        ("def solution(w, x):\n    return", "solution = lambda w, x:", f"{FILE}:4: readers see"),
        ("by: int = 1", "by", f"{FILE}:2: starter can't take"),
        ("wrong_sign(w, x)", "wrong_sign(w)", f"{FILE}:6: wrong_sign can't take"),
        ("return w[0] * x", "return v[0] * x", f"{FILE}:5: solution raises NameError"),
        ("return -w[0] * x", "return -v[0] * x", f"{FILE}:8: wrong_sign raises NameError"),
        ("[2], 3", "3", f"{FILE}:9: cases raises TypeError"),
        ("[2], 3", "[2], __import__('random').random()", f"{FILE}:9: cases must"),
        ("def cases", "def worng_a(w, x): pass\ndef cases", f"{FILE}:9: nothing uses worng_a"),
        ("def cases", "def solution(w, x): return w[0] * x\ndef cases", f"{FILE}:9: solution is"),
        (
            "NAME =",
            "import matplotlib\nNAME =",
            f"{PAGE}:{LESSON.count(chr(10)) + 2}: {FILE} draws",
        ),
        ("def starter", "WITHOUT = ['score']\ndef starter", f"{FILE}:2: WITHOUT must be a list"),
        ("def starter", "WITHOUT = []\ndef starter", f"{PAGE}:{LESSON.count(chr(10)) + 2}: a task"),
        ('"times"', '"time"', f"{PAGE}:{LESSON.count(chr(10)) + 2}: the task must name"),
    ],
)
def test_a_mistake_in_an_exercises_file(project, old, new, error):
    project.edit(FILE, old, new)
    assert project.build().startswith(error)
