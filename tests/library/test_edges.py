"""Hard data, bad input, and the right value for each mistake that learners make."""

import numpy as np
import pytest

import boundaries as bd
from boundaries import data

X, Y = data.clusters(200)
OVERLAP = [0, 1, 2, 3], [0, 1, 0, 1]


def scores(X, y, penalty=0.0):
    return bd.score(X, *bd.fit(X, y, penalty))


@pytest.mark.parametrize("far", [1e2, 1e4, 1e6, 1e9, 1e12])
@pytest.mark.parametrize("direction", [(1, 0), (1, 1)])
def test_a_far_point_on_the_right_side_changes_nothing(far, direction):
    w, b = bd.fit(np.vstack([X, np.multiply(far, direction)]), [*Y, 1])
    assert bd.score(X, w, b) == pytest.approx(scores(X, Y), abs=1e-6)


@pytest.mark.parametrize("far", [1e2, 1e6, 1e9])
def test_a_far_point_on_the_wrong_side_is_fitted(far):
    x, y = np.array([[0], [1], [2], [3], [far]]), [0, 0, 1, 1, 0]
    slope_w, slope_b = bd.gradient(x, y, *bd.fit(x, y))
    assert abs(slope_w[0]) < 1e-9 and abs(slope_b) < 1e-9


@pytest.mark.parametrize("gap", [1e-2, 1e-5, 1e-8])
def test_the_slightest_overlap_has_a_fit(gap):
    x, y = np.array([[0], [1 + gap], [1], [2]]), [0, 0, 1, 1]
    w, b = bd.fit(x, y)
    assert w[0] == pytest.approx(np.log(4 / gap), rel=0.01)
    assert -b / w[0] == pytest.approx(1, abs=gap)


@pytest.mark.parametrize(
    ("X", "y"),
    [
        ([0, 1, 2, 3], [0, 0, 1, 1]),
        ([0, 1, 1, 2], [0, 0, 1, 1]),
        ([0.1, 0.3, 0.1 + 0.2, 0.5], [0, 1, 0, 1]),
        data.breast_cancer(),
        (bd.polynomial_features(data.xor()[0], 2), data.xor()[1]),
        (bd.polynomial_features(data.ring()[0], 6), data.ring()[1]),
        (np.c_[X, np.arange(200) == Y.argmax()], Y),
        (np.r_[np.c_[X, np.zeros(200)], [[300, 300, 1]]], [*Y, 1]),
    ],
)
def test_separated_classes_raise_and_a_penalty_cures_them(X, y):
    with pytest.raises(bd.SeparationError, match="penalty"):
        bd.fit(X, y)
    for penalty in (1e-6, 1):
        w, b = bd.fit(X, y, penalty)
        slope_w, slope_b = bd.gradient(X, y, w, b)
        assert slope_w * len(y) == pytest.approx(-penalty * w, abs=1e-6)
        assert slope_b == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("seed", range(5))
def test_a_wide_table_of_mixed_scales_is_fitted_to_the_bottom(seed):
    rng = np.random.default_rng(seed)
    X, y = rng.normal(size=(6, 30)) * np.geomspace(1e-6, 1e6, 30), np.arange(6) % 2
    w, b = bd.fit(X, y, penalty=1e6)
    slope_w, slope_b = bd.gradient(X, y, w, b)
    assert slope_w * len(y) == pytest.approx(-1e6 * w, abs=1e-6)
    assert slope_b == pytest.approx(0, abs=1e-9)


def test_one_class_set_apart_leaves_softmax_no_fit():
    with pytest.raises(bd.SeparationError):
        bd.fit_softmax([0, 1, 2, 3, 8, 9], [0, 1, 0, 1, 2, 2])


@pytest.mark.parametrize(
    "extra",
    [
        np.full(200, 0.1),
        np.zeros(200),
        np.where(Y, 0.3, 0.1 + 0.2),
        X[:, 0],
        1e6 * X[:, 1] + 32,
        X.sum(axis=1),
    ],
)
def test_constant_and_repeated_columns_change_no_score(extra):
    assert scores(np.c_[X, extra], Y) == pytest.approx(scores(X, Y), abs=1e-8)


def test_repeated_columns_share_a_weight_and_a_constant_gets_none():
    w, _ = bd.fit(np.c_[X[:, 0], X[:, 0], np.full(200, 7)], Y)
    assert w == pytest.approx([*np.repeat(bd.fit(X[:, 0], Y).w / 2, 2), 0])
    assert bd.fit([5, 5, 5, 5], [0, 1, 1, 1]).b == pytest.approx(np.log(3))


@pytest.mark.parametrize("scale", [1e-150, 1e-12, 1e12, 1e150])
def test_any_scale(scale):
    assert scores(X * [scale, 1], Y) == pytest.approx(scores(X, Y), abs=1e-9)


def test_standardising_does_not_turn_rounding_into_a_feature():
    assert bd.standardise([0.3, 0.1 + 0.2]).ravel() == pytest.approx([0, 0])


def test_a_large_offset_is_fitted_and_a_hopeless_one_refused():
    assert scores(X + 1.7e9, Y) == pytest.approx(scores(X, Y), abs=1e-5)
    with pytest.raises(ValueError, match="standardise"):
        bd.fit(X + 1e13, Y)


@pytest.mark.parametrize("y", [np.array(OVERLAP[1], dtype=bool), np.c_[OVERLAP[1]]])
def test_labels_as_booleans_or_a_column(y):
    assert bd.fit(OVERLAP[0], y).w == pytest.approx([0.908], abs=5e-4)
    assert bd.accuracy(y, [0, 1, 1, 1]) == bd.accuracy([0, 1, 1, 1], y) == 0.75
    assert bd.auc(y, OVERLAP[0]) == 0.75
    assert bd.margin(np.c_[OVERLAP[0]], y, [1], 0).tolist() == [0, 1, -2, 3]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: bd.fit([0, 1, 2], [0, 1]), "lengths differ"),
        (lambda: bd.accuracy([1], [0, 1]), "lengths differ"),
        (lambda: bd.auc([0, 1], [1, 2, 3]), "lengths differ"),
        (lambda: bd.log_loss([0, 1], [1]), "lengths differ"),
        (lambda: bd.fit_softmax([0, 1, 2], [0, 1]), "lengths differ"),
        (lambda: bd.fit([0, np.nan], [0, 1]), "NaN"),
        (lambda: bd.fit([0, np.inf], [0, 1]), "infinity"),
        (lambda: bd.fit([0, 1], [0, np.nan]), "NaN"),
        (lambda: bd.roc_curve([0, 1], [0, np.nan]), "NaN"),
        (lambda: bd.predict([[np.nan]], [1], 0), "NaN"),
        (lambda: bd.gradient([0, 1], [0, 1], [[1]], 0), "w must be flat"),
        (lambda: bd.predict([[1]], [[1]], 0), "w must be flat"),
        (lambda: bd.distance([[1]], [[1, 2, 3]], 0), "w must be flat"),
        (lambda: bd.fit([0, 1], [-1, 1]), "labels 0 and 1"),
        (lambda: bd.recall([0, 1], [0.2, 0.9]), "labels 0 and 1"),
        (lambda: bd.fit([0, 1], ["M", "B"]), "y, row 0, has 'M', not a number: compare it"),
        (lambda: bd.fit([[0, 1], [2]], [0, 1]), "rows of numbers"),
        (lambda: bd.fit_softmax([0, 1, 2], [1, 2, 3]), "labels 0, 1, 2"),
        (lambda: bd.fit([0, 1], [1, 1]), "one class"),
        (lambda: bd.auc([0, 0], [1, 2]), "one class"),
        (lambda: bd.gradient_descent([0, 1], [1, 1], 1, 5), "one class"),
        (lambda: bd.accuracy([], []), "empty"),
        (lambda: bd.fit(*OVERLAP, penalty=-1), "penalty"),
        (lambda: bd.predict([[1]], [1], 0, threshold=1.5), "threshold"),
        (lambda: bd.predict([[1]], [1], 0, threshold=np.nan), "threshold"),
        (lambda: bd.boundary_x2([1, 1], 0, 0, threshold=-0.1), "threshold"),
        (lambda: bd.boundary_x2([1, 0], -2, 0), "vertical"),
        (lambda: bd.distance([[1, 1]], [0, 0], 1), "no boundary"),
        (lambda: bd.polynomial_features([[1, 1]], 0), "degree"),
        (lambda: bd.split(10, 10, seed=0), "held_out"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.filterwarnings("error")
def test_extreme_scores_and_thresholds():
    z = np.array([-np.inf, -1e308, -1000, 1000, 1e308, np.inf])
    assert bd.sigmoid(z).tolist() == [0, 0, 0, 1, 1, 1]
    assert bd.softmax(z[:5]).tolist() == [0, 0, 0, 0, 1]
    assert bd.softmax(z).tolist() == [0, 0, 0, 0, 0, 1]
    assert bd.log_loss([0, 0, 0, 1, 1, 1], z) == 0
    assert bd.log_loss([0, 0], [1e308, 1e308]) == 1e308
    assert bd.auc([0, 0, 0, 1, 1, 1], z) == 1
    assert bd.predict(z[1:5, None], [1], 0, threshold=0).tolist() == [1, 1, 1, 1]
    assert bd.predict(z[1:5, None], [1], 0, threshold=1).tolist() == [0, 0, 0, 0]
    assert bd.predict([[-1e-17]], [1], 0).tolist() == [0]


def test_the_right_value_for_each_common_mistake():
    def close(value):
        return pytest.approx(value, abs=5e-4, nan_ok=True)

    assert bd.boundary_x2([1, 2], -4, [0, 2]).tolist() == [2, 1]
    assert bd.predict([[2, -9], [2, 9], [1.9, 9]], [1, 0], -2).tolist() == [1, 1, 0]
    assert bd.predict([[0, 0]], [-1, -1], 2) == 1
    assert bd.sigmoid(bd.score([[4]], [2], -8)) == 0.5
    assert bd.sigmoid(0.3) == close(0.574) and bd.predict([[0.3]], [1], 0) == 1
    assert bd.boundary_x2([0, 1], 0, 5, threshold=0.8) == close(1.386)
    assert bd.predict([[0]], [1], 0) == 1
    w, b = bd.raw_units(bd.Model(np.array([1.0]), -1.0), like=[8, 12])
    assert -b / w[0] == 12
    on_circle = bd.polynomial_features([[0.6, 0.8], [-1, 0]], 2)
    assert bd.score(on_circle, [0, 0, -1, 0, -1], 1) == close([0, 0])
    assert bd.predict([[1, 1, 0], [1, 1, 2]], [1, 1, 1], -3).tolist() == [0, 1]
    assert bd.log_loss([0], [37]) == 37
    assert bd.log_loss([[0], [1]], bd.logit([0.2, 0.9])) == close(0.164)
    assert bd.fit(*OVERLAP, penalty=1).w == close([0.453])
    rare, none = np.arange(100) == 0, np.zeros(100)
    assert (bd.accuracy(rare, none), bd.recall(rare, none)) == (0.99, 0)
    p = np.array([0.1, 0.2, 0.3, 0.9])
    assert (bd.auc([0, 0, 1, 1], p), bd.auc([0, 0, 1, 1], p >= 0.5)) == (1, 0.75)
    found = [bd.precision([1, 1, 0], np.array([0.6, 0.7, 0.8]) >= t) for t in (0.6, 0.7, 0.8, 0.9)]
    assert found == close([2 / 3, 1 / 2, 0, np.nan])
    assert bd.softmax([0.2, 0.1, 0])[0] == close(0.367)


def test_the_published_breast_cancer_fit():
    X, y = data.breast_cancer_pair()
    train, test = bd.split(569, 114, seed=42)
    Z = bd.standardise(X, like=X[train])
    for w, b in bd.fit(Z[train], y[train]), bd.gradient_descent(Z[train], y[train], 1, 3000)[-1]:
        shares = [bd.accuracy(y[rows], bd.predict(Z[rows], w, b)) for rows in (train, test)]
        assert np.round([*w, b, *shares], 4).tolist() == [2.5494, 4.0739, -1.0038, 0.9319, 0.9737]
