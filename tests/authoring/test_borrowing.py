"""A script gets the very values that it borrows, and the same ones on every run."""

import json

import pytest

from support import LESSON

PAGE = "docs/lessons/one.md"
LENDER = "snippets/lessons/one/lender.py"
USER = "snippets/lessons/one/user.py"


def build(project, lender, user="from lessons.one.lender import y\nn = 1\n"):
    project.write(LENDER, f"import random\nimport numpy as np\n{lender}\n")
    project.write(USER, user)
    project.write(PAGE, f"{LESSON}\nIt is 1<!-- user: n -->.\n")
    return project.build()


@pytest.mark.parametrize(
    "lender",
    [
        "np.random.seed(0)\ny = np.random.rand(3)",
        "rng = np.random.Generator(np.random.PCG64(0))\nx = rng.random()\ny = rng.random()",
        "rng = random.Random(0)\nx = rng.random()\ndef y():\n    return rng.random()",
        "y = np.arange(9)\nnp.random.RandomState(0).shuffle(y)",
        "y = [3, 1]\nalias = y\nalias += [2]",
        "y = np.ones(3)\nnp.negative(y, out=y)",
        "y = {}\ndef fill():\n    y['a'] = 1\nfill()",
        "items = iter([1, 2])\nx = next(items)\ny = next(items)",
    ],
)
def test_a_borrowed_value_that_would_differ_fails_the_build(project, lender):
    errors = build(project, lender)
    assert errors.startswith((f"{USER}:1: ", f"{LENDER}:")) and len(errors.splitlines()) == 1
    assert "inside a function" in errors or "seed each generator" in errors


def test_a_value_built_inside_a_function_can_be_borrowed_and_then_changed(project):
    lender = "def draw():\n    return np.random.default_rng(0).random(3)\ny = draw()"
    assert build(project, lender, "from lessons.one.lender import y\ny[0] = 5\nn = 1\n") == ""


@pytest.mark.parametrize(
    "line",
    [
        "print(np.random.rand() < 2)",
        "print(random.random() < 2)",
        "rng = np.random.default_rng()",
        "ax.plot(np.random.default_rng().random(3))",
    ],
)
def test_an_unseeded_script_fails_the_build(project, line):
    head = "import random\nimport numpy as np\nfrom boundaries.plot import chart\n"
    errors = build(project, "", f"{head}n, ax = 1, chart('a', 'b')\n{line}\n")
    assert errors.startswith(f"{USER}:5: two runs give different results")


def test_a_librarys_own_use_of_random_numbers_is_no_fault(project):
    user = "import email.generator\nn = seed = 1\nemail.generator.Generator._make_boundary()\n"
    assert build(project, "", user) == ""


def test_a_notebook_gives_a_value_afresh_after_a_cell_has_changed_it(project):
    head = '"""\nOutput:\n    {}\n"""\nimport numpy as np\nfrom lessons.one.lender import y\n'
    project.write(LENDER, "import numpy as np\ny = np.ones(2)\n")
    project.write(USER, head.format(-2.0) + "print(np.negative(y, out=y).sum())\n")
    project.write("snippets/lessons/one/later.py", head.format(2.0) + "print(y.sum())\n")
    project.write(PAGE, "# One\n\n/// example | user.py\n///\n\n/// example | later.py\n///\n")
    assert project.build() == ""
    names = {}
    for cell in json.loads(project.read("site/lessons/one/one.ipynb"))["cells"]:
        exec("".join(cell["source"]) if cell["cell_type"] == "code" else "", names)
    assert names["y"].sum() == 2


def test_a_value_can_move_to_the_script_that_lends_it(project):
    """The stand-alone text stays the same, and only where its own lines start differs."""
    assert build(project, "", "n = 1\n\nprint(end='')\n") == ""
    assert build(project, "n = 1\n", "from lessons.one.lender import n\nprint(end='')\n") == ""
