"""What someone meets who arrives with a table of their own."""

import datetime
import inspect
import pickle
import re

import numpy as np
import pandas as pd
import pytest

import boundaries as bd
from boundaries import data

X, Y = data.clusters(200)
FRAME = pd.DataFrame(X, columns=["age", "dose"])
FOUR = [0, 1, 0, 1]
DAYS = np.array(["2020-01-01", "2020-02-01", "NaT", "2020-04-01"], dtype="datetime64[D]")
MASKED = np.ma.array([[0.0, 1], [1, 0], [2, 9], [3, 1]], mask=np.arange(8) == 5)


@pytest.mark.parametrize("x", [[0, 1, 2, 3], np.arange(4.0), pd.Series([0, 1, 2, 3])])
def test_every_function_takes_the_flat_list_that_fit_takes(x):
    w, b = bd.fit(x, FOUR)
    for function in (bd.score, bd.predict, bd.distance, bd.standard_errors):
        assert np.array_equal(function(x, w, b), function(np.c_[x], w, b))
    assert np.array_equal(bd.margin(x, FOUR, w, b), bd.margin(np.c_[x], FOUR, w, b))
    assert bd.predict(x, *bd.fit_softmax(x, [0, 1, 2, 2], 0.01)).tolist() == [0, 1, 2, 2]


def test_a_data_frame_and_an_unused_mask_give_the_same_fit():
    expected = bd.fit(X, Y)
    for rows in (FRAME, FRAME.astype("Float64"), np.ma.array(X), X.astype(str)):
        np.testing.assert_equal(bd.fit(rows, pd.Series(Y == 1)), expected)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (DAYS[2:].repeat(2), "row 0, has a missing value"),
        (DAYS, "row 0, has a time, 2020-01-01: count it in days"),
        (DAYS - DAYS[0], "has a time"),
        ([[1.5, day] for day in DAYS[[2, 0, 1, 3]]], "row 0, column 1, has a missing value"),
        ([[1, datetime.date(2020, 1, 1)]] * 4, "column 1, has a time"),
        (pd.DataFrame({"a": range(4), "seen": DAYS}), "column 'seen', has a time"),
        (pd.DataFrame({"seen": DAYS[[2, 0, 1, 3]]}), "column 'seen', has a missing value"),
        (pd.DataFrame({"a": pd.array([1, None, 2, 3])}), "row 1, column 'a', has a missing"),
        (MASKED, "row 2, column 1, has a missing value"),
        (list(MASKED), "row 2, column 1, has a missing value"),
        (list(MASKED[:, 1]), "row 2, has a missing value"),
        ([[0, 1], [1, None], [2, 0], [3, 1]], "row 1, column 1, has a missing value"),
        ([[0, 1], [1, ""], [2, 0], [3, 1]], "row 1, column 1, has a missing value"),
        ([[0, "male"], [1, "female"]] * 2, "column 1, has 'male', not a number.*one_hot"),
        (pd.DataFrame({"a": [True] * 4, "sex": list("mfmf")}), "column 'sex', has 'm'.*one_hot"),
        ([1j, 2, 3, 4], "not a number"),
    ],
)
def test_a_cell_that_is_no_number_is_refused_by_its_row_and_column(rows, cause):
    w = [1.0]
    for call in (
        lambda: bd.fit(rows, FOUR),
        lambda: bd.predict(rows, w, 0),
        lambda: bd.standardise(rows),
        lambda: bd.standard_errors(rows, w, 0),
    ):
        with pytest.raises(ValueError, match=cause):
            call()


def test_nan_is_refused_by_all_but_the_formulas_that_the_reference_names():
    good = {"X": [[0.0], [1], [2], [3]], "like": [[0.0], [1], [2], [3]], "w": [1.0], "b": 0.0}
    good |= dict.fromkeys(["y", "predicted", "z", "scores", "values", "groups"], FOUR)
    good |= {"p": 0.5, "x1": 1.0, "rate": 1.0, "steps": 1, "degree": 1, "k": 2, "seed": 0}
    good |= {"rows": 4, "held_out": 1, "model": bd.Model(np.ones(1), 0.0)}
    passing = set()
    for name in bd.__all__:
        if inspect.isfunction(function := getattr(bd, name)) and name != "show":
            takes = inspect.signature(function).parameters.keys() & good.keys()
            given = {key: good[key] for key in takes}
            given |= {"boundary_x2": {"w": [1.0, 1]}, "one_hot": {"like": FOUR}}.get(name, {})
            function(**given)
            for key in takes - {"model"}:
                spoilt = np.array(given[key], dtype=float)
                spoilt.flat[0] = np.nan
                try:
                    function(**given | {key: spoilt})
                    passing.add(name)
                except ValueError:
                    pass
    assert passing == {"sigmoid", "softmax", "boundary_x2"}


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (FRAME.assign(outcome=Y * 3.5), "column 'outcome'"),
        (np.c_[X, np.arange(200) == Y.argmax()], "column 2"),
        (np.c_[X, Y - X[:, 1], X[:, 0] ** 2], "columns 1 and 2"),
        (np.random.default_rng(0).normal(size=(200, 400)), "400 columns together"),
    ],
)
def test_separation_names_its_columns_and_a_leak_before_a_penalty(rows, cause):
    with pytest.raises(bd.SeparationError) as raised:
        bd.fit(rows, Y)
    said = str(pickle.loads(pickle.dumps(raised.value)))
    assert re.search(f"separated by {cause}, so.*leak.*category.*penalty", said)


def test_a_row_of_weight_zero_is_no_overlap():
    with pytest.raises(bd.SeparationError, match="column 0"):
        bd.fit([0, 1, 2, 3], FOUR, row_weights=[1, 0, 1, 1])
    for size in (1e-12, 1e12):
        assert bd.fit(X, Y, row_weights=np.full(200, size)).w == pytest.approx(bd.fit(X, Y).w)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (
            lambda: bd.standard_errors(np.c_[X, X[:, 1] * 1e6], [1] * 3, 0),
            "2 follows from column 1",
        ),
        (
            lambda: bd.standard_errors(FRAME.assign(total=X.sum(axis=1) + 5), [1] * 3, 0),
            "column 'total' follows from columns 'age' and 'dose'",
        ),
        (lambda: bd.standard_errors(np.eye(3)[[0, 1, 2] * 3], [1] * 3, 0), "columns 0 and 1"),
        (lambda: bd.standard_errors(np.c_[X, 0 * Y + 0.1], [1] * 3, 0), "column 2 is constant"),
        (lambda: bd.standard_errors(X[:2], [1, 1], 0), "more rows"),
        (lambda: bd.raw_units(bd.fit(X[:, 0], Y), like=np.c_[X, Y]), "rows have 3 columns"),
        (lambda: bd.predict(X, [1, 1, 1], 0), "rows have 2 columns"),
        (lambda: bd.predict(X, [1], 0), "rows have 2 columns"),
        (lambda: bd.predict(X, np.eye(2), [0, 0], threshold=0.2), "no threshold"),
        (lambda: bd.accuracy(FOUR, [0.2, 0.9, 0.1, 0.8]), "predict turns scores into classes"),
        (lambda: bd.accuracy([-1, 1], [0, 1]), "but has -1"),
        (lambda: bd.precision([0, 1, 2], [0, 1, 1]), "choose a class 1, as in y == 2"),
        (lambda: bd.log_loss([0, 3], np.ones((2, 3))), "y has class 3"),
        (lambda: bd.fit(X, Y, row_weights=[1, 2]), "2 in row_weights, for 200"),
        (lambda: bd.fit(X, Y, row_weights=Y - 0.5), "0 or more"),
        (lambda: bd.fit(X, Y, row_weights=Y), "whole class"),
        (lambda: bd.one_hot(["a", "d"], like=["a", "b"]), "'d' is not among"),
        (lambda: bd.one_hot(["a"], reference="z"), "'z' is not among"),
        (lambda: bd.one_hot(["a", np.nan]), "row 1, has a missing"),
        (lambda: bd.one_hot(pd.Series(["a", None], dtype="string")), "missing"),
        (lambda: bd.one_hot(MASKED[:, 1]), "missing"),
        (lambda: bd.one_hot(["a", 1]), "mixes text with numbers"),
        (lambda: bd.one_hot([["a", "b"]]), "one flat column"),
        (lambda: bd.one_hot(np.arange(5000)), "an ID"),
        (lambda: bd.split(X, 20, 0), r"pass len\(y\)"),
        (lambda: bd.split(200, 0.2, 0), "held_out must be a whole number.*a fifth"),
        (lambda: bd.split(200, 20, None), "seed must be a whole number"),
        (lambda: bd.folds(FRAME, 5, 0), "not a table or list"),
        (lambda: bd.standardise(FRAME[["dose", "age"]], like=FRAME), "differ in their columns"),
        (lambda: bd.fit(FRAME.sort_values("age"), pd.Series(Y)), "differ in their index"),
        (lambda: bd.fit(FRAME.assign(ward=pd.Categorical(Y + 1)), Y), "'ward', holds categories"),
        (lambda: bd.accuracy([1, 2, 2], [0, 1, 1]), "counts its classes from 1"),
        (lambda: bd.standard_errors(X + 1000, [1, 1], 0), "other units"),
        (lambda: bd.fit_softmax([1, 2, 3], list("abc")), "return_inverse"),
        (lambda: bd.auc([0.3, 2.5], [0, 1]), "arguments swapped"),
        (lambda: bd.folds(3, 5, 0), "k must be from 2 to 3"),
        (lambda: bd.grouped_folds(list("aabb"), 3, 0), "number of groups"),
    ],
)
def test_a_mistake_names_its_cause_and_its_remedy(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
