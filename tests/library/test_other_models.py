"""The neighbours, the tree and the widest margin, against scikit-learn."""

import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

import boundaries as bd
from boundaries import data
from lessons.other_models.neighbours import neighbours
from lessons.other_models.questions import best_question
from lessons.other_models.tree import tree
from lessons.other_models.widest_margin import widest_line, widest_margin
from support import ROOT

CANCER, MALIGNANT = data.breast_cancer()
TABLES = {
    "moons": data.moons(200, noise=0.3),
    "separated": data.clusters(60, gap=8),
    "rare": data.clusters(300, share=0.1),
    "thirty columns": (bd.standardise(CANCER), MALIGNANT),
}
MODELS = [(neighbours, 3), (tree, 3), (widest_margin, 1)]


def near(X):
    return X + np.random.default_rng(0).normal(0, 0.5, X.shape)


def log_odds(share, rows):
    return np.log((share * rows + 0.5) / ((1 - share) * rows + 0.5))


@pytest.mark.parametrize("k", [1, 4, 15])
@pytest.mark.parametrize("name", TABLES)
def test_neighbours_vote_as_scikit_learns_do(name, k):
    X, y = TABLES[name]
    share = KNeighborsClassifier(k).fit(X, y).predict_proba(near(X))[:, 1]
    np.testing.assert_allclose(neighbours(X, y, k)(near(X)), log_odds(share, k), atol=1e-12)


def test_rows_that_tie_for_last_place_all_vote_and_a_level_vote_is_class_1():
    assert neighbours([-1, 1, 1, 5], [0, 1, 1, 0], 1)([0]) == pytest.approx(np.log(2.5 / 1.5))
    assert neighbours([-1, 1], [0, 1], 1)([0]) == 0


def test_with_fewer_than_k_rows_all_vote():
    assert neighbours([0, 1, 2], [0, 1, 1], 9)([0]) == pytest.approx(np.log(2.5 / 1.5))


@pytest.mark.parametrize(
    ("name", "depth"),
    [("moons", 1), ("moons", 3), ("rare", 2), ("separated", 4), ("thirty columns", 1)],
)
def test_the_tree_has_scikit_learns_leaves(name, depth):
    """Between equally good questions theirs chooses at random, so these trees have no such tie."""
    X, y = TABLES[name]
    theirs, new = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y), near(X)
    expected = log_odds(
        theirs.predict_proba(new)[:, 1], theirs.tree_.n_node_samples[theirs.apply(new)]
    )
    np.testing.assert_allclose(tree(X, y, depth)(new), expected, atol=1e-12)


@pytest.mark.parametrize("seed", range(20))
def test_a_question_is_as_good_as_scikit_learns_even_among_repeated_values(seed):
    rng = np.random.default_rng(seed)
    X, y = rng.integers(0, 5, (40, 3)).astype(float), rng.integers(0, 2, 40)
    column, cut = best_question(X, y)
    low = X[:, column] <= cut
    ours = sum(2 * len(side) * side.var() for side in (y[low], y[~low]))
    theirs = DecisionTreeClassifier(max_depth=1, random_state=0).fit(X, y).tree_
    assert ours == pytest.approx(theirs.impurity[1:] @ theirs.n_node_samples[1:])


def test_of_equal_questions_the_first_column_and_the_lowest_cut_win():
    x = np.arange(4.0)
    assert best_question(np.c_[x, x], np.array([0, 1, 1, 0])) == (0, 0.5)


def test_a_tree_goes_on_where_one_question_gains_nothing_and_stops_where_none_is_left():
    X, y = data.xor()
    assert np.array_equal(tree(X, y, 2)(X) >= 0, y)
    for x in ([2, 2, 2], [0.3, 0.3, 0.1 + 0.2]):  # no float lies between 0.3 and that sum
        assert np.isfinite(tree(x, [0, 1, 1], 5)(x)).all()
    assert tree([2, 2, 2], [0, 1, 1], 5)([9]) == pytest.approx(np.log(2.5 / 1.5))


def test_a_tree_ignores_units():
    X, y = TABLES["moons"]
    units = [1024, 1 / 64]
    assert np.array_equal(tree(X * units, y, 9)(near(X) * units), tree(X, y, 9)(near(X)))


@pytest.mark.parametrize("penalty", [0.1, 1, 30])
@pytest.mark.parametrize("name", TABLES)
def test_the_widest_margin_is_scikit_learns(name, penalty):
    X, y = TABLES[name]
    theirs = SVC(kernel="linear", C=1 / penalty, tol=1e-8).fit(X, y)

    def loss(w, b):
        return np.maximum(0, 1 - (2 * y - 1) * (X @ w + b)).sum() + penalty * w @ w / 2

    # Theirs holds its products in single precision, so ours may be a little better.
    assert loss(*widest_line(X, y, penalty)) <= loss(theirs.coef_[0], theirs.intercept_[0]) + 1e-6
    z = widest_margin(X, y, penalty)(near(X))
    np.testing.assert_allclose(z, theirs.decision_function(near(X)), atol=1e-3)


def test_a_small_penalty_gives_the_widest_empty_strip():
    w, b = widest_line([[0, 0], [2, 2], [-5, 1], [9, 4]], [0, 1, 0, 1], 1e-4)
    np.testing.assert_allclose([*w, b], [0.5, 0.5, -1], atol=1e-3)


@pytest.mark.parametrize("penalty", [1e-6, 1])
def test_the_widest_margin_takes_huge_repeated_and_constant_columns(penalty):
    X, y = TABLES["moons"]
    awkward = 1000 * np.c_[X, X, np.ones(len(y))] + 1e6
    expected = widest_margin(X, y, penalty / 2e6)(X)  # the same model, in other units
    np.testing.assert_allclose(widest_margin(awkward, y, penalty)(awkward), expected, atol=1e-6)


@pytest.mark.parametrize(("model", "setting"), MODELS)
def test_the_order_of_the_rows_does_not_matter(model, setting):
    X, y = data.admissions()  # whole numbers, so full of ties
    spots = np.indices((21, 21)).reshape(2, -1).T / 2
    order = np.random.default_rng(0).permutation(len(y))
    shuffled = model(X[order].tolist(), y[order] == 1, setting)
    np.testing.assert_allclose(shuffled(spots.tolist()), model(X, y, setting)(spots), atol=1e-6)


@pytest.mark.parametrize(("model", "setting"), MODELS)
def test_memory_grows_with_the_rows_and_not_their_square(model, setting):
    X, y = data.moons(2000)
    tracemalloc.start()
    try:
        model(X, y, setting)(X)
        _, most = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert most < 500 * len(y)


@pytest.mark.parametrize(("model", "setting"), MODELS)
def test_bad_input_is_refused(model, setting):
    for X, y, cause in [
        ([0, np.nan], [0, 1], "missing"),
        ([0, 1, 2], [0, 1], "2 labels for 3 rows"),
        ([0, 1], [-1, 1], "0s and 1s"),
        ([0, 1], [1, 1], "some of each"),
    ]:
        with pytest.raises(ValueError, match=cause):
            model(X, y, setting)
    with pytest.raises(AssertionError, match="must be"):
        model([0, 1], [0, 1], -1)
    z_of = model([[0, 0], [1, 1]], [0, 1], setting)
    for rows, cause in [([[0, np.nan]], "missing"), ([0, 1], "2 columns"), ([[0, 1, 2]], "not 3")]:
        with pytest.raises(ValueError, match=cause):
            z_of(rows)


def test_importing_the_models_prints_and_draws_nothing():
    imports = [f"import lessons.other_models.{model.__name__}" for model, _ in MODELS]
    code = "; ".join([*imports, "import sys", "print('matplotlib' in sys.modules)"])
    output = subprocess.check_output(
        [sys.executable, "-c", code], cwd=ROOT / "snippets", encoding="utf-8"
    )
    assert output == "False\n"
