"""Laws that hold for any input."""

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

import boundaries as bd

quick = settings(derandomize=True, deadline=None, database=None, max_examples=150)
numbers = st.floats(allow_nan=False)
eighths = st.integers(-40, 40).map(lambda n: n / 8)


@st.composite
def tables(draw):
    rows, columns = draw(st.integers(2, 25)), draw(st.integers(1, 4))
    y = draw(arrays(int, rows, elements=st.integers(0, 1), fill=st.nothing()))
    assume(y.min() != y.max())
    return draw(arrays(float, (rows, columns), elements=eighths)), y


@quick
@given(numbers, numbers)
def test_the_sigmoid_is_symmetric_and_never_falls(a, b):
    assert bd.sigmoid(a) + bd.sigmoid(-a) == pytest.approx(1)
    assert 0 <= bd.sigmoid(min(a, b)) <= bd.sigmoid(max(a, b)) * (1 + 1e-15)
    assert bd.softmax([0, a])[1] == pytest.approx(bd.sigmoid(a))


@quick
@given(eighths, eighths.filter(bool), eighths, eighths, st.floats(0.001, 0.999))
def test_the_boundary_has_the_thresholds_probability(w1, w2, b, x1, threshold):
    x2 = bd.boundary_x2([w1, w2], b, x1, threshold)
    assert bd.sigmoid(bd.score([x1, x2], [w1, w2], b)) == pytest.approx(threshold)


@quick
@given(tables())
def test_auc_is_the_share_of_pairs_won_and_the_area_under_the_curve(table):
    z, y = table[0][:, 0], table[1]
    wins = (1 + np.sign(z[y == 1][:, None] - z[y == 0])) / 2
    fpr, tpr, _ = bd.roc_curve(y, z)
    assert bd.auc(y, z) == pytest.approx(wins.mean()) == np.trapezoid(tpr, fpr)


@quick
@given(tables(), st.sampled_from([0, 1e-4, 1, 1e4]))
def test_a_fit_is_at_the_bottom_and_flipping_labels_negates_it(table, penalty):
    X, y = table
    try:
        w, b = bd.fit(X, y, penalty)
    except bd.SeparationError:
        assert penalty == 0
        return
    slope_w, slope_b = bd.gradient(X, y, w, b)
    assert [*(len(y) * slope_w + penalty * w), slope_b] == pytest.approx(
        [0] * (len(w) + 1), abs=1e-7
    )
    flipped = bd.score(X, *bd.fit(X, 1 - y, penalty))
    assert flipped == pytest.approx(-bd.score(X, w, b), abs=1e-6)


@quick
@given(tables())
def test_softmax_on_two_classes_is_the_sigmoid(table):
    X, y = table
    two = bd.softmax(bd.score(X, *bd.fit_softmax(X, y, penalty=2)))[:, 1]
    assert two == pytest.approx(bd.sigmoid(bd.score(X, *bd.fit(X, y, penalty=1))), abs=1e-8)


@quick
@given(tables())
def test_raw_units_keep_every_score(table):
    X, y = table
    model = bd.fit(Z := bd.standardise(X), y, penalty=1)
    assert bd.score(X, *bd.raw_units(model, X)) == pytest.approx(bd.score(Z, *model), abs=1e-9)


@quick
@given(st.integers(5, 60), st.integers(2, 5), st.integers(0, 99))
def test_folds_hold_out_each_row_once(rows, k, seed):
    splits = bd.folds(rows, k, seed)
    assert sorted(np.concatenate([held for _, held in splits])) == list(range(rows))
    assert all(sorted([*train, *held]) == list(range(rows)) for train, held in splits)
