"""What an author can write, what the build checks and what the page expects stay in step."""

import inspect
import runpy

import numpy as np
import pytest

import boundaries as bd
from lessonkit.labs import description, spec
from lessonkit.labs.from_spec import describe
from lessonkit.labs.typescript import COMMAND, FILE, typescript
from support import ROOT

HELPERS = runpy.run_path(str(ROOT / "snippets/lessons/lab.py"))
POINTS = {"X": [[0, 0], [1, 2]], "y": [0, 1], "limits": ((0, 2), (0, 4))}


def described(**settings):
    given = {"controls": [], "show": [], "readouts": [], **POINTS, **settings}
    return describe(spec.Lab.model_validate(HELPERS["lab"](**given)))


def test_the_pages_types_are_those_that_python_gives():
    assert (ROOT / FILE).read_text(encoding="utf-8") == typescript(), f"run `{COMMAND}`"


def test_an_author_is_offered_just_the_settings_that_the_build_checks():
    scene = HELPERS["Scene"].__annotations__.keys()
    assert scene == spec.Scene.model_fields.keys()
    others = inspect.signature(HELPERS["lab"]).parameters.keys() - {"scene"}
    assert others | scene == spec.Lab.model_fields.keys()


@pytest.mark.parametrize("control", [spec.Slider, spec.Steps, spec.Choice, spec.Switch])
def test_a_controls_helper_takes_only_its_settings(control):
    helper = HELPERS[control.__name__.lower()]
    assert inspect.signature(helper).parameters.keys() <= control.model_fields.keys()


def test_scores_reach_the_page_in_its_own_shape():
    scores = HELPERS["scores_of"](lambda P: P @ [1, 10], POINTS["X"], POINTS["limits"], nodes=2)
    model = described(scores=scores)["scene"]["model"]
    assert (
        model["surfaces"] == scores["surfaces"] == [{"grid": [[0, 2], [40, 42]], "rows": [0, 21]}]
    )
    assert scores.keys() == model.keys() == description.Scores.__required_keys__
    assert model["surfaces"][0].keys() == description.Surface.__annotations__.keys()


def test_terms_are_in_the_librarys_order():
    point = np.array([2, 3])
    features = [np.prod(point**powers) for powers in description.terms_up_to(4)]
    assert features == bd.polynomial_features([point], 4)[0].tolist()


def test_a_case_holds_only_what_it_changes_and_its_model_whole():
    lab = described(w=[1, 2], cases=[{"b": 3, "held_out": [1]}, {"b": 4, "note": ""}])
    assert (lab["scene"]["model"], lab["scene"]["held"]) == (None, "00")
    first, second = (case["changes"] for case in lab["cases"])
    assert (first["held"], first["model"]["formulas"]) == ("01", [{"w": [1, 2], "b": 3}])
    assert second.keys() == {"model"}


def test_no_model_is_none():
    assert described(unfitted=True)["scene"]["model"] is None
