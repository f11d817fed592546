"""What Copy gives: short, plain, and as right as the library on any input that both take."""

import ast
import inspect
import re
import statistics
from collections import defaultdict

import numpy as np
import pytest

import boundaries as bd
import boundaries.data
from lessonkit.runtime.copies import copy_of
from lessonkit.runtime.export import export
from lessonkit.runtime.running import run
from support import ROOT, TOOLS, scripts


def copied(code):
    return export(code, ROOT / "snippets")


def names_in(script):
    names = {}
    exec(script, names)
    return names


@pytest.fixture(scope="module")
def copies():
    """The copy of each example that imports from the course. The others have nothing put in."""
    every = {module: copy_of(module, TOOLS.snippets) for module in scripts("example")}
    return {module: text for module, text in every.items() if "\n# ---- " in text}


@pytest.fixture(scope="module")
def library():
    return names_in(copied(f"from boundaries import {', '.join(bd.__all__)}"))


def test_copies_are_short(copies):
    lengths = defaultdict(list)
    for text in copies.values():
        lines = [line for line in text.splitlines() if not re.fullmatch(r"\d[\d. ]*", line)]
        fits, draws = "def newtons_method(" in text, "def show(" in text
        lengths[fits, draws].append(len(lines))  # rows of data aside
    assert min(len(lengths[False, False]), len(lengths[True, False])) > 20
    for fits, most in {False: 40, True: 200}.items():
        assert statistics.median(lengths[fits, False]) <= most
        assert statistics.median(lengths[fits, True]) <= most + 140  # for `show`


def test_a_copy_is_formulas_then_a_banner_then_the_examples_own_lines(copies):
    for module, text in copies.items():
        formulas, own = re.split(r"(?m)^# ---- .* ----\n", text)
        assert module.code.endswith(own.rstrip()), module.path
        assert not re.search(r">>>|check_|ArrayLike| -> |: (Floats|Ints)", formulas), module.path
        assert "NDArray" not in formulas or re.search("Floats|Ints", own), module.path


@pytest.mark.parametrize("package", [bd, boundaries.data])
def test_a_copy_mentions_no_name_that_it_lacks(package):
    for name in package.__all__:
        text = copied(f"from {package.__name__} import {name}")
        nodes = list(ast.walk(ast.parse(text)))
        has = {getattr(n, field, None) for n in nodes for field in ("id", "name", "arg", "attr")}
        mentioned = re.findall(r"[A-Za-z_]\w*", " ".join(re.findall(r"`(.*?)`", text)))
        assert set(mentioned) <= has, name


def test_a_copy_credits_the_data_that_it_holds():
    for name, credit in [
        ("breast_cancer", "Wolberg.*CC BY 4.0"),
        ("breast_cancer_pair", "Wolberg.*CC BY 4.0"),
        ("penguins", "Gorman.*CC0"),
        ("penguin_table", "Gorman.*CC0"),
    ]:
        assert re.search(credit, copied(f"from boundaries.data import {name}"), re.DOTALL)


ROWS, LABELS = [[0, 1], [1, 3], [2, 0], [3, 1], [1, 1], [2, 2]], [0, 1, 1, 0, 1, 0]
SCORES = [1, 5, 2, 2, 4, 0]
FORMS = {
    "lists": lambda values: values,
    "columns": lambda values: np.c_[values],
    "unsigned": lambda values: np.array(values, dtype=np.uint8),
    "text": lambda values: np.array(values).astype(str).tolist(),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_copied_function_takes_what_the_librarys_takes(library, form):
    plain = {"X": ROWS, "y": LABELS, "predicted": [0, 1, 0, 0, 1, 1], "z": SCORES, "scores": SCORES}
    given = {name: FORMS[form](values) for name, values in plain.items()}
    others = {"w": [1, -1], "b": 0.5, "rate": 0.1, "steps": 2, "degree": 2, "k": 2, "seed": 0}
    tried = []
    for name in set(bd.__all__) - {"sigmoid", "softmax", "show"}:  # those keep z's shape, or draw
        if inspect.isfunction(function := getattr(bd, name)):
            takes = inspect.signature(function).parameters
            if needs := given.keys() & takes:
                rest = {key: others[key] for key in others.keys() & takes}
                expected = function(**{key: plain[key] for key in needs}, **rest)
                for version in (function, library[name]):
                    found = version(**{key: given[key] for key in needs}, **rest)
                    np.testing.assert_equal(found, expected, err_msg=name)
                tried.append(name)
    assert {"fit", "fit_softmax", "accuracy", "auc", "gradient", "margin"} <= set(tried)


def test_a_copy_does_not_go_quietly_wrong_where_the_library_refuses(library):
    same, column = np.testing.assert_equal, [[1], [-1]]
    same(library["fit"](ROWS, 2 * np.array(LABELS) - 1), bd.fit(ROWS, LABELS))
    same(library["fit_softmax"](ROWS, np.array(LABELS) - 1), bd.fit_softmax(ROWS, LABELS))
    for name in ("gradient", "margin"):
        same(library[name](ROWS, LABELS, column, 0), getattr(bd, name)(ROWS, LABELS, [1, -1], 0))


@pytest.mark.parametrize("name", ["fit", "fit_softmax"])
@pytest.mark.parametrize("x", [[0, 1, 2, 3], [0, 1, 1, 2]])
def test_a_copied_fit_refuses_separated_classes(name, x):
    names = names_in(copied(f"from boundaries import {name}"))
    with pytest.raises(names["SeparationError"], match="add a penalty"):
        names[name](x, [0, 0, 1, 1])


@pytest.mark.parametrize("imported", ["from boundaries import logit", "from boundaries import *"])
@pytest.mark.parametrize("caught", ["ValueError", "(KeyError, Exception)", ""])
def test_code_that_catches_a_check_keeps_it(imported, caught, capsys):
    code = f"{imported}\ntry:\n    logit(2)\nexcept {caught}:\n    print('refused')\n"
    on_page = []
    run(code, on_page.append)
    names_in(copied(code))
    assert capsys.readouterr().out == "".join(on_page) == "refused\n"


def test_the_build_still_runs_the_checks(project):
    example = "snippets/lessons/one/admit.py"
    project.edit(example, "import score", "import logit, score")
    project.edit(example, "print(z)", "logit(2)")
    assert f"{example}:11: ValueError: a probability or threshold is 0 to 1" in project.build()
