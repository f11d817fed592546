"""The library against scikit-learn, statsmodels and SciPy."""

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import special
from scipy.optimize import linprog
from sklearn import datasets, metrics, model_selection, preprocessing

import boundaries as bd
from benchmarks.yardstick import logistic_regression
from boundaries import data


def generated(rows, columns, seed, bias=0.0, scales=1.0, offsets=0.0):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(rows, columns))
    y = rng.random(rows) < special.expit(X @ rng.normal(size=columns) + bias)
    return X * scales + offsets, y.astype(int)


def cancer_columns(count):
    X, y = data.breast_cancer()
    return X[:, :count], y


TABLES = {
    "cancer pair": data.breast_cancer_pair(),
    "cancer, ten columns": cancer_columns(10),
    "small": generated(30, 2, 0),
    "large": generated(20_000, 8, 1),
    "millionfold scales": generated(500, 3, 2, scales=[1e-3, 1, 1e3], offsets=[0, 5, -2e3]),
    "rare class": generated(5000, 2, 3, bias=-7),
    "tied scores": (generated(400, 2, 4)[0].round(), generated(400, 2, 4)[1]),
    "degree 4": (bd.polynomial_features(data.moons(300, 0.4)[0], 4), data.moons(300, 0.4)[1]),
}


def sklearn_fit(X, y, penalty):
    return logistic_regression(penalty, solver="newton-cholesky", tol=1e-12, max_iter=500).fit(X, y)


def probabilities(X, y, penalty=0.0):
    return bd.sigmoid(bd.score(X, *bd.fit(X, y, penalty)))


@pytest.mark.parametrize("penalty", [0, 0.01, 1, 100])
@pytest.mark.parametrize("table", TABLES)
def test_fit_matches_scikit_learn(table, penalty):
    X, y = TABLES[table]
    expected = sklearn_fit(X, y, penalty).predict_proba(X)[:, 1]
    assert probabilities(X, y, penalty) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("table", TABLES)
def test_fit_matches_statsmodels(table):
    X, y = TABLES[table]
    expected = sm.Logit(y, sm.add_constant(X)).fit(disp=0, tol=1e-12).predict()
    assert probabilities(X, y) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("X", "y"), [data.breast_cancer(), generated(10, 40, 5), data.xor(), data.admissions()]
)
def test_a_penalty_fits_wide_and_separable_tables(X, y):
    expected = sklearn_fit(X, y, 1).predict_proba(X)[:, 1]
    assert probabilities(X, y, 1) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("classes", [2, 3])
def test_a_table_of_thousands_of_columns_is_fitted_as_a_small_one(classes, monkeypatch):
    X = generated(60, 2000, 6, scales=np.geomspace(0.1, 10, 2000), offsets=1)[0]
    y = np.arange(60) % classes
    expected = logistic_regression(1, solver="newton-cg", tol=1e-12).fit(X, y)
    solve, sizes = np.linalg.solve, []
    monkeypatch.setattr(np.linalg, "solve", lambda a, b: sizes.append(len(a)) or solve(a, b))
    w, b = (bd.fit if classes == 2 else bd.fit_softmax)(X, y, penalty=1)
    assert w == pytest.approx(expected.coef_.squeeze().T, abs=1e-6)
    assert b == pytest.approx(expected.intercept_.squeeze(), abs=1e-6)
    assert max(sizes) <= 61 * (classes - 1)  # which is what makes it quick


@pytest.mark.parametrize("penalty", [0, 0.1, 10])
def test_softmax_fit_matches_scikit_learn(penalty):
    X, y = data.penguins()
    expected = sklearn_fit(X, y, penalty).predict_proba(X)
    found = bd.softmax(bd.score(X, *bd.fit_softmax(X, y, penalty)))
    assert found == pytest.approx(expected, abs=1e-6)


def test_softmax_fit_matches_statsmodels_on_five_classes():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(600, 3))
    y = (X @ rng.normal(size=(3, 5)) + rng.gumbel(size=(600, 5))).argmax(axis=1)
    X *= [1e-3, 1, 1e3]
    expected = sm.MNLogit(y, sm.add_constant(X)).fit(disp=0, tol=1e-12).predict()
    assert bd.softmax(bd.score(X, *bd.fit_softmax(X, y))) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("table", TABLES)
def test_metrics_match_scikit_learn(table):
    X, y = TABLES[table]
    w, b = bd.fit(X, y)
    z, predicted = bd.score(X, w, b), bd.predict(X, w, b, threshold=y.mean())
    assert bd.accuracy(y, predicted) == pytest.approx(metrics.accuracy_score(y, predicted))
    assert bd.precision(y, predicted) == pytest.approx(metrics.precision_score(y, predicted))
    assert bd.recall(y, predicted) == pytest.approx(metrics.recall_score(y, predicted))
    assert bd.confusion_matrix(y, predicted) == metrics.confusion_matrix(y, predicted).tolist()
    assert bd.log_loss(y, z) == pytest.approx(metrics.log_loss(y, special.expit(z)))
    assert bd.auc(y, z) == pytest.approx(metrics.roc_auc_score(y, z), abs=1e-12)
    expected = metrics.roc_curve(y, z, drop_intermediate=False)
    np.testing.assert_allclose(bd.roc_curve(y, z), expected)


def test_formulas_match_scipy():
    z = np.random.default_rng(0).normal(size=(50, 4)) * [1, 10, 100, 1e4]
    np.testing.assert_allclose(bd.sigmoid(z), special.expit(z), rtol=1e-12, atol=1e-300)
    np.testing.assert_allclose(bd.softmax(z), special.softmax(z, axis=-1), rtol=1e-12)
    p = np.linspace(0, 1, 101)
    np.testing.assert_allclose(bd.logit(p), special.logit(p), atol=1e-12)


def test_features_match_scikit_learn():
    X = np.c_[generated(20, 3, 0, offsets=4)[0], np.full(20, 0.1)]
    expected = preprocessing.PolynomialFeatures(4, include_bias=False).fit_transform(X)
    np.testing.assert_allclose(bd.polynomial_features(X, 4), expected)
    expected = preprocessing.StandardScaler().fit(X[:12]).transform(X)
    np.testing.assert_allclose(bd.standardise(X, like=X[:12]), expected, atol=1e-12)


def test_the_cancer_table_is_scikit_learns_with_malignant_as_1():
    source = datasets.load_breast_cancer()
    X, y = data.breast_cancer()
    assert np.array_equal(X, source.data) and np.array_equal(y, 1 - source.target)
    assert list(data.CANCER_COLUMNS) == list(source.feature_names)
    assert np.array_equal(data.breast_cancer_pair()[0], X[:, [27, 22]])


def separable_by_linear_programme(X, y):
    A = np.c_[X, np.ones(len(X))] * (2 * y - 1)[:, None]
    return -linprog(-A.sum(axis=0), A_ub=-A, b_ub=np.zeros(len(A)), bounds=(-1, 1)).fun > 1e-7


def test_separation_is_found_exactly_when_a_linear_programme_finds_it():
    rng = np.random.default_rng(0)
    verdicts = []
    while len(verdicts) < 600:
        rows, columns = rng.integers(3, 40), rng.integers(1, 6)
        X = rng.integers(-2, 3, size=(rows, columns)).astype(float)  # a grid, so classes touch
        z = X @ rng.integers(-2, 3, size=columns)
        y = (z + rng.choice([0.1, 1, 3]) * rng.normal(size=rows) > 0).astype(int)
        if y.min() == y.max():
            continue
        verdicts.append(separable_by_linear_programme(X, y))
        raw = (X + rng.integers(-50, 50, size=columns)) * 10.0 ** rng.integers(-3, 4, size=columns)
        if verdicts[-1]:
            with pytest.raises(bd.SeparationError, match="penalty"):
                bd.fit(raw, y)
        else:
            slope_w, slope_b = bd.gradient(X, y, *bd.fit(X, y))
            assert np.abs([*slope_w, slope_b]).max() < 1e-9
            assert probabilities(raw, y) == pytest.approx(probabilities(X, y), abs=1e-8)
    assert 150 < sum(verdicts) < 450


@pytest.mark.parametrize("seed", [6, 94, 171])
def test_classes_that_barely_overlap_among_many_powers_are_fitted(seed):
    """Here the search for separation goes round in circles if it drops the wrong row."""
    rng = np.random.default_rng(seed)
    X = bd.polynomial_features(rng.normal(size=(60, 2)), 5)
    y = (X[:, 0] + rng.logistic(size=60) > 0).astype(int)
    assert not separable_by_linear_programme(X, y)
    slope_w, slope_b = bd.gradient(X, y, *bd.fit(X, y))
    assert np.abs([*slope_w, slope_b]).max() < 1e-9


@pytest.mark.parametrize("table", TABLES)
def test_standard_errors_match_statsmodels(table):
    X, y = TABLES[table]
    expected = sm.Logit(y, sm.add_constant(X, prepend=False)).fit(disp=0, tol=1e-12).bse
    assert bd.standard_errors(X, *bd.fit(X, y)) == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize("penalty", [0, 1])
@pytest.mark.parametrize("table", ["cancer pair", "millionfold scales", "rare class"])
def test_row_weights_match_scikit_learn_and_repeated_rows(table, penalty):
    X, y = TABLES[table]
    counts = np.random.default_rng(0).integers(4, size=len(y))
    theirs = logistic_regression(penalty, solver="newton-cholesky", tol=1e-12)
    expected = theirs.fit(X, y, sample_weight=counts / 3).predict_proba(X)[:, 1]
    found = bd.score(X, *bd.fit(X, y, penalty, row_weights=counts / 3))
    assert bd.sigmoid(found) == pytest.approx(expected, abs=1e-6)
    repeated = bd.fit(X.repeat(counts, axis=0), y.repeat(counts), 3 * penalty)
    assert found == pytest.approx(bd.score(X, *repeated), abs=1e-6)


def test_f1_and_specificity_match_scikit_learn():
    rng = np.random.default_rng(0)
    for y, said in rng.integers(2, size=(40, 2, 3)):
        expected = [
            metrics.f1_score(y, said, zero_division=np.nan),
            metrics.recall_score(1 - y, 1 - said, zero_division=np.nan),
        ]
        assert [bd.f1(y, said), bd.specificity(y, said)] == pytest.approx(expected, nan_ok=True)


def test_a_softmax_fit_is_judged_as_scikit_learn_judges_it():
    X, y = data.penguins()
    theirs, Z = sklearn_fit(X, y, 0), bd.standardise(X)
    model = bd.raw_units(bd.fit_softmax(Z, y), like=X)
    said = bd.predict(X, *model)
    assert said.tolist() == theirs.predict(X).tolist() and bd.predict(X[-1], *model) == said[-1]
    assert bd.accuracy(y, said) == theirs.score(X, y)
    assert bd.confusion_matrix(y, said) == metrics.confusion_matrix(y, said).tolist()
    expected = metrics.log_loss(y, theirs.predict_proba(X))
    assert bd.log_loss(y, bd.score(X, *model)) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("levels", [["b", "None", "é", "A"], [3, 1, 20], [True, False], ["one"]])
def test_one_hot_matches_scikit_learn(levels):
    old = np.random.default_rng(0).choice(levels, 50)
    for reference in (None, levels[0]):
        drop = "first" if reference is None else [reference]
        theirs = preprocessing.OneHotEncoder(drop=drop, sparse_output=False).fit(old[:, None])
        for new in (old, old[:1]):
            assert np.array_equal(bd.one_hot(new, old, reference), theirs.transform(new[:, None]))


@pytest.mark.parametrize("seed", range(5))
def test_folds_are_as_even_as_scikit_learns(seed):
    rng = np.random.default_rng(seed)
    y, groups = rng.choice(3, 103, p=[0.6, 0.3, 0.1]), rng.geometric(0.1, 103)
    balanced, grouped = bd.balanced_folds(y, 4, seed), bd.grouped_folds(groups, 4, seed)
    for rounds in (balanced, grouped):
        assert sorted(np.concatenate([held for _, held in rounds])) == [*range(103)]
        assert all(sorted([*train, *held]) == [*range(103)] for train, held in rounds)

    def counts(rounds, classes):
        return np.sort([np.bincount(classes[held], minlength=3) for _, held in rounds], 0).tolist()

    assert counts(balanced, y) == counts(model_selection.StratifiedKFold(4).split(y, y), y)
    theirs = model_selection.GroupKFold(4).split(y, groups=groups)
    assert counts(grouped, 0 * y) == counts(theirs, 0 * y)
    assert not any({*groups[train]} & {*groups[held]} for train, held in grouped)
    assert not np.array_equal(balanced[0][1], bd.balanced_folds(y, 4, seed + 1)[0][1])
