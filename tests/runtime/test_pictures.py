"""`show`: what it draws in the page and with matplotlib, and what it refuses."""

import io
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression, RidgeClassifier
from sklearn.tree import DecisionTreeClassifier

import boundaries as bd
from boundaries.data import moons, penguins
from boundaries.plot import draw_points, plane
from lessonkit.runtime.pictures import MOST_PICTURES, collecting, for_the_page
from lessonkit.runtime.running import run
from support import LESSONS, blocks, rules_text

START = """\
import numpy as np
from boundaries import *
X, y = np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), [0, 1, 1, 0]
"""


def ran(code, exercise=""):
    printed = []
    return run(START + code, printed.append, exercise) | {"printed": "".join(printed)}


def drawn(code):
    reply = ran(code)
    assert "error" not in reply and not reply["printed"], reply
    (picture,) = reply["pictures"]
    return picture


@pytest.mark.parametrize(
    ("z_of", "wrong"),
    [
        ("lambda X: X[:, 0] + X[:, 1] - 1", [3]),  # a tie is class 1
        ("lambda X: [a + b - 2 * a * b - 0.5 for a, b in X]", []),
        ("lambda X: X[:, :1] > 0.5", [1, 3]),
        ("lambda X: logit(X[:, 1] > 0.5)", [2, 3]),
        ("lambda X: np.column_stack([np.ones(len(X)), X.sum(axis=1)])", [3]),
        ("lambda X: X.__isub__(0.5)[:, 0]", [1, 3]),  # it changes what it is given
        ("([1, 1], -1)", [3]),
        ("([1, 1], -1), threshold=0.7", [1, 2, 3]),
        ("([1, 1], -1), threshold=0", [0, 3]),
        ("Model(np.zeros(2), 0.0)", [0, 3]),
    ],
)
def test_any_model_is_drawn_with_its_mistakes(z_of, wrong):
    picture = drawn(f"show(X, y, {z_of})")
    assert picture["X"] == [[0, 0], [0, 1], [1, 0], [1, 1]] and picture["wrong"] == wrong
    assert picture["accuracy"] == f"{1 - len(wrong) / 4:.3f}"
    assert len(picture["grids"]) == 1 and np.isfinite(picture["grids"]).all()


def test_the_grid_runs_from_the_bottom_left_corner_of_the_limits():
    picture = drawn("show(X, y, lambda X: X @ [1, 100])")
    (left, right), (bottom, top) = picture["limits"]
    corners = np.array(picture["grids"][0])[[0, 0, -1], [0, -1, 0]]
    assert np.allclose(corners, np.dot([[left, bottom], [right, bottom], [left, top]], [1, 100]))


def test_limits_hold_every_point_and_keep_a_positive_column_positive():
    rng = np.random.default_rng(0)
    for _ in range(20):
        X = rng.lognormal(size=(9, 2)) * 10.0 ** rng.integers(-8, 8, 2) * rng.integers(-1, 2, 2)
        low, high = np.transpose(drawn(f"show({X.tolist()}, [0] * 9)")["limits"])
        assert np.all((low < X) & (high > X)) and np.array_equal(low > 0, X.min(axis=0) > 0)
    assert np.ptp(np.diff(drawn("show(X * [3, 4], y)")["limits"])) < 1e-12


def test_one_feature_has_the_probability_as_a_curve():
    picture = drawn("show([1, 2, 4], [0, 1, 1], lambda x: 2 * x - 5)")
    x = np.linspace(*picture["limits"][0], len(picture["curve"]))
    assert np.allclose(picture["curve"], bd.sigmoid(2 * x - 5)) and picture["wrong"] == [1]


def test_three_classes_agree_with_the_model():
    X, y = penguins()
    w, b = bd.fit_softmax(X, y)
    picture = drawn(f"X, y = {X.tolist()}, {y.tolist()}\nshow(X, y, fit_softmax(X, y))")
    assert picture["wrong"] == np.flatnonzero((X @ w + b).argmax(axis=1) != y).tolist() != []
    assert len(picture["grids"]) == 3


@pytest.mark.parametrize("data", [moons, penguins])
@pytest.mark.parametrize("model", [LogisticRegression(max_iter=999), DecisionTreeClassifier()])
def test_a_model_of_scikit_learns_is_drawn_with_its_own_mistakes(data, model, capsys):
    X, y = data()
    pictures = []
    with collecting(pictures):
        bd.show(X, y, model.fit(X[::3], y[::3]), axes=np.array(["a", "b"]))  # like df.columns
    picture = for_the_page(pictures[0])
    assert picture["wrong"] == np.flatnonzero(model.predict(X) != y).tolist() != []
    assert picture["axes"] == ["a", "b"] and np.isfinite(picture["grids"]).all()
    assert not capsys.readouterr().out
    with pytest.raises(ValueError, match=r"pass model\.decision_function"):
        bd.show(X, y, RidgeClassifier().fit(X, y))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("X, [0, 1, 2, 3]", "y has 4 classes"),
        ("X, [-1, 1, 1, -1]", "but has -1"),
        ("X, [0, 1]", "lengths differ"),
        ("X, list('abab')", "has 'a', not a number"),
        ("np.ones((4, 3)), y", "X has 3 columns"),
        ("X, y, ([1, 1], 0), 2", "threshold is 0 to 1"),
        ("X, y, lambda X: X[:, [0, 1, 1]], 0.2", "three classes take no threshold"),
        ("X, y, X[:, 0]", "z_of must be a function"),
        ("X, y, fit(polynomial_features(X, 2), y, 1)", "5 weights for the 2 columns"),
        ("X, y, ([[1, 1]], [0])", "the weights have shape (1, 2)"),
        ("X, y, axes='xy'", "axes must be two names"),
        ("X, y, axes=['hours']", "axes must be two names"),
        ("X, y, lambda X: None", "returned None"),
        ("X, y, lambda X: ['a'] * len(X)", "must return numbers"),
        ("X, y, lambda p: p[0] + p[1]", "shape (2,) for 4 rows"),
        ("X, y, lambda _: X[:, 0]", "shape (4,) for 6400 rows"),
        ("X, [0, 1, 2, 0], lambda X: X[:, 0]", "3 scores for each"),
        ("X, y, lambda X: np.sqrt(X[:, 0])", "NaN at (-0.1, -0.1)"),
        ("X, y, lambda X: X[:, 2]", "IndexError"),
    ],
)
def test_a_mistake_is_told_at_the_readers_line_and_earlier_pictures_stay(call, cause):
    reply = ran(f"show(X, y)\nshow({call})")
    assert reply["error"].startswith("Line 5") and cause in reply["error"]
    assert "showing" not in reply["error"] and len(reply["pictures"]) == 1


@pytest.mark.parametrize("z_of", ["sigmoid(X[:, 0])", "predict(X, [1, 0], -0.5)"])
def test_probabilities_or_classes_given_for_scores_are_pointed_out(z_of):
    assert "logit(p)" in ran(f"show(X, y, lambda X: {z_of})")["printed"]


def test_pictures_past_the_limit_are_dropped_with_a_note():
    reply = ran(f"for _ in range({MOST_PICTURES + 1}): show(X, y)")
    assert len(reply["pictures"]) == MOST_PICTURES and "Only the first" in reply["printed"]


def test_an_example_that_is_imported_shows_nothing():
    assert drawn("from lessons.rings.draw_circle import z_of\nshow(X, y, z_of)")["y"] == [
        0,
        1,
        1,
        0,
    ]


def test_every_lesson_has_an_example_that_draws():
    drawing = {Path(block.place.path).stem for block in blocks("example") if block.option("alt")}
    assert drawing >= set(LESSONS)


def test_an_exercise_draws_a_wrong_model_but_not_a_missing_one():
    rules = rules_text("moved-circle")
    reply = ran("def circle(*_): return [0, 0, -1, 0, -1, 1]", rules)
    assert not reply["passed"] and reply["pictures"][0]["wrong"]
    assert "pictures" not in ran("def circle(*_): ...", rules)


@pytest.mark.filterwarnings("ignore:.* is non-interactive", "error::DeprecationWarning")
def test_matplotlib_draws_the_same_line_and_accuracy():
    plt.switch_backend("agg")
    X, y = moons()
    w, b = model = bd.fit(X, y)
    bd.show(X, y, model)
    ax = plt.gca()
    assert ax.get_title().endswith(f"Accuracy {bd.accuracy(y, bd.predict(X, w, b)):.3f}")
    (line,) = ax.collections[-1].get_paths()
    assert np.allclose(line.vertices @ w + b, 0) and len(line.vertices) > 10
    with pytest.raises(ValueError, match="but has 3"):
        draw_points(plane((0, 1), (0, 1)), X, 3 * y)
    plt.close("all")


@pytest.mark.filterwarnings("ignore:.* is non-interactive")
def test_matplotlib_writes_the_readers_words_whole_and_as_they_are():
    plt.switch_backend("agg")
    bd.show(*moons(), title="from $5 to $10, " * 5, axes=("$_^$", "$ per $"))
    with plt.rc_context({"svg.fonttype": "none"}):
        plt.savefig(svg := io.StringIO(), format="svg")
    assert all(words in svg.getvalue() for words in ("from $5 to $10", ">$_^$<", ">$ per $<"))
    assert plt.gca().title.get_window_extent().width <= plt.gcf().bbox.width
    plt.close("all")
