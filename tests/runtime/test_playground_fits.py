"""The playground's fits and reports, against statsmodels and scikit-learn."""

import base64
import json

import numpy as np
import pytest
import statsmodels.api as sm
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from boundaries import balanced_folds, sigmoid, standardise
from boundaries.data import moons
from lessonkit.playground import fit_markup
from lessonkit.playground.requests import answer
from playground import judging, models
from playground.built_in import SETS
from playground.pipeline import held_out, training_rows
from playground.weights import ratio_text

RNG = np.random.default_rng(0)
AGE, DOSE, INCOME = RNG.normal([[45], [2], [50_000]], [[12], [0.5], [15_000]], (3, 600))
REGION = RNG.choice(["east", "north", "west"], 600, p=[0.25, 0.5, 0.25])
TRUE_Z = 0.05 * (AGE - 45) - (DOSE - 2) + 4e-5 * (INCOME - 50_000) + (REGION == "west")
Y = (RNG.random(600) < sigmoid(TRUE_Z)).astype(int)
X = np.column_stack([AGE, DOSE])
RAW = np.column_stack([X, INCOME, REGION == "east", REGION == "west"])
TRAIN, HELD = training_rows(Y), held_out(Y)
MORE = {"income": INCOME, "region": REGION}


def column(name, values):
    levels = None
    if values.dtype.kind == "U":
        names, values = np.unique(values, return_inverse=True)
        levels = names.tolist()
    encoded = base64.b64encode(values.astype("<f8").tobytes()).decode()
    return {"name": name, "levels": levels, "values": encoded}


def reply(further=MORE, X=X, y=Y, **settings):
    asked = {"action": "fit", "X": X.tolist(), "y": y.tolist(), "axes": ["age", "dose"]}
    asked |= {"degree": 1, "penalty": 0, "further": [column(*each) for each in further.items()]}
    return json.loads(answer(json.dumps(asked | settings)))


def picture(*given, **settings):
    return reply(*given, **settings)["result"]


def report(*given, **settings):
    return picture(*given, report=True, **settings)


def numbers(weights, key):
    return np.array([[float(n) for n in row[key].split(" to ")] for row in weights]).squeeze()


def test_weights_odds_ratios_and_intervals_are_those_of_statsmodels():
    theirs = sm.Logit(Y[TRAIN], sm.add_constant(RAW[TRAIN], prepend=False)).fit(disp=0)
    ours = report()
    rows = ours["weights"]
    assert [(row["name"], row["step"]) for row in rows[2:]] == [
        ("income", "per unit"),
        ("region", "east, against north"),
        ("region", "west, against north"),
        ("bias", ""),
    ]
    assert numbers(rows, "weight") == pytest.approx(theirs.params, rel=6e-4)
    assert numbers(rows[:-1], "weights") == pytest.approx(theirs.conf_int()[:-1], rel=6e-4)
    assert np.log(numbers(rows[:-1], "ratio")) == pytest.approx(theirs.params[:-1], rel=0.02)
    assert numbers(rows[:-1], "ratios") == pytest.approx(np.exp(theirs.conf_int()[:-1]), rel=6e-4)
    assert ours["remarks"] == [] and not ours["needs_no_penalty"]


def test_above_degree_1_only_the_further_columns_have_weights():
    curved = np.column_stack([RAW, AGE**2, AGE * DOSE, DOSE**2])
    theirs = sm.Logit(Y[TRAIN], sm.add_constant(curved[TRAIN], prepend=False)).fit(disp=0)
    rows = report(degree=2)["weights"]
    assert numbers(rows, "weights") == pytest.approx(theirs.conf_int()[2:5], rel=6e-4)
    assert report({}, degree=2)["weights"] == []


def test_scores_and_cross_validation_are_those_of_scikit_learn():
    theirs = make_pipeline(StandardScaler(), LogisticRegression(tol=1e-10))  # a penalty of 1
    z = theirs.fit(RAW[TRAIN], Y[TRAIN]).decision_function(RAW)
    assert picture(penalty=1)["model"]["rows"] == pytest.approx(z, abs=1e-5)
    folds = balanced_folds(Y[TRAIN], 5, seed=0)
    aucs = cross_val_score(theirs, RAW[TRAIN], Y[TRAIN], cv=folds, scoring="roc_auc")
    ours = report(penalty=1)
    assert ours["cross_validated"] == f"{aucs.mean():.3f}"
    assert ours["held_out"] == f"{roc_auc_score(Y[HELD], z[HELD]):.3f}"
    assert ours["needs_no_penalty"] and "weights" not in ours["weights"][0]


def test_a_large_table_is_cross_validated_on_a_sample_and_says_so(monkeypatch):
    monkeypatch.setattr(judging, "MOST_SAMPLED", 50)
    assert f"a sample of 100 of the {len(TRAIN)} training rows" in report()["about_folds"]


def test_a_slice_at_a_rows_own_values_gives_that_rows_score():
    visits = RNG.integers(0, 9, 600)
    fit = picture({"visits": visits, "region": REGION})
    by_visits, by_region = fit["slices"]
    assert by_visits["stops"][by_visits["start"]] == f"{np.median(visits):.0f}"
    assert by_region["stops"][by_region["start"]] == "north"
    scaling, (formula,) = fit["model"]["scaling"], fit["model"]["formulas"]
    z = (X - scaling["centre"]) / scaling["spread"] @ formula["w"] + fit["bias"]
    for each, values in ((by_visits, visits), (by_region, REGION)):
        z += [each["shifts"][each["stops"].index(str(value))] for value in values]
    assert fit["model"]["rows"] == pytest.approx(z, abs=1e-8)
    stops = picture({"time": 1.7e9 + AGE})["slices"][0]["stops"]
    assert len(set(stops)) == len(stops) == 101
    stops = picture({"share": np.resize([0.1, 0.3, 0.1 + 0.2, 2], 600)})["slices"][0]["stops"]
    assert stops == ["0.1", "0.3", "0.30000000000000004", "2"]


def test_a_level_that_only_held_out_rows_have_is_scored_as_the_average():
    region = REGION.copy()
    region[HELD[0]] = "isle"
    found = report({"region": region})
    assert "Only held-out rows have “isle” in “region”" in found["remarks"][0]
    assert not any("isle" in row["step"] for row in found["weights"])
    (cut,) = picture({"region": region})["slices"]
    shifts = dict(zip(cut["stops"], cut["shifts"], strict=True))
    assert shifts["isle"] == pytest.approx(np.mean([shifts[name] for name in region[TRAIN]]))


FLIPPED = np.where(np.arange(600) % 50, Y, 1 - Y)
RARE = np.where((Y == 1) & (np.arange(600) < 30), "isle", REGION)


@pytest.mark.parametrize(
    ("further", "remark", "why_not"),
    [
        ({"refund": FLIPPED}, "By itself, “refund” (AUC 0.9", "penalty"),
        ({"state": np.array(["a", "b"])[FLIPPED]}, "By itself, “state” (AUC 0.9", "penalty"),
        ({"refund": 5.0 * Y + DOSE}, "separated by “refund”.", "separated"),
        ({"debt": Y * (DOSE + 1) ** 9}, "separated by “debt”.", "separated"),
        ({"region": RARE}, "“region” (only one class has “isle”)", "separated"),
        ({"sum": AGE + DOSE}, "“sum” is redundant: it follows from “age” and “dose”", "redundant"),
        ({"a": REGION, "b": REGION}, "“b” is redundant: it follows from “a”", "redundant"),
        ({"months": np.round(AGE * 12)}, "“months” is nearly redundant", "penalty"),
        ({"site": np.full(600, "x")}, "“site” is the same in every training row", "redundant"),
        ({"year": np.full(600, 0.1)}, "“year” is the same in every training row", "redundant"),
    ],
)
def test_a_suspect_column_is_named(further, remark, why_not):
    found = report(further, penalty=1)
    assert any(remark in each for each in found["remarks"]), found["remarks"]
    assert why_not in found["about_weights"]
    assert found["needs_no_penalty"] == (why_not == "penalty")
    if why_not != "separated":
        assert ("weights" in report(further)["weights"][0]) == (why_not == "penalty")


@pytest.mark.parametrize(
    ("further", "culprits"),
    [
        (MORE | {"refund": 5.0 * Y + DOSE}, "by “refund”."),
        ({"region": RARE}, "by “region” (only one class has “isle”)."),
        ({"before": INCOME, "after": INCOME + 100 * Y - 50}, "by “before” and “after”."),
    ],
)
def test_separation_names_its_columns_and_a_leak_before_a_penalty(further, culprits):
    fit = picture(further)
    assert fit["model"] is None and culprits in fit["whyNot"]
    assert fit["whyNot"].index("leak") < fit["whyNot"].index("penalty")


def test_too_few_rows_give_no_intervals_and_no_folds():
    found = report({}, np.array([[0, 0], [1, 1], [0, 1], [1, 0]]), np.array([0, 0, 1, 1]))
    assert (found["held_out"], found["cross_validated"]) == ("undefined", "undefined")
    assert "need at least 10" in found["about_weights"]
    assert [row["weight"] for row in found["weights"]] == ["0", "0", "0"]


def test_a_column_of_names_is_refused_by_name():
    assert "“who” takes the most" in reply({"who": np.arange(600).astype(str)})["error"]


def test_an_odds_ratio_has_the_digits_to_tell_it_from_1():
    texts = [ratio_text(w) for w in (0, 4.321e-5, -0.5, 3, 1e4, -1e4)]
    assert texts == ["1", "1.0000432", "0.6065", "20.09", "over 1e+09", "under 1e-09"]


@pytest.mark.parametrize(
    ("model", "setting", "theirs"),
    [
        ("neighbours", 9, KNeighborsClassifier(9)),
        ("tree", 2, DecisionTreeClassifier(max_depth=2)),
        ("margin", 10, SVC(kernel="linear", C=0.1, tol=1e-8)),
    ],
)
def test_other_models_agree_with_scikit_learn_whatever_the_units(model, setting, theirs):
    X, y = moons(200, noise=0.3)
    X, rows = X * [1000, 0.01], training_rows(y)
    fit = picture({}, X, y, model=model, setting=setting, limits=[[-2e3, 2e3], [-0.02, 0.02]])
    said = make_pipeline(StandardScaler(), theirs).fit(X[rows], y[rows]).predict(X)
    assert np.array_equal(np.array(fit["model"]["surfaces"][0]["rows"]) >= 0, said)
    assert fit["model"]["areNotLogOdds"] == (model == "margin")


@pytest.mark.parametrize("penalty", [0.01, 1, 100])
def test_a_widest_margin_with_no_weights_ranks_no_row_above_another(penalty):
    X = np.random.default_rng(0).normal(size=(200, 2))
    y = (np.arange(200) < 20).astype(int)
    assert np.ptp(models.MODELS["margin"](X, y, penalty)(X)) == 0


@pytest.mark.parametrize("units", [1, 4])
def test_rounding_does_not_decide_where_a_network_ends(units):
    scene = SETS["moons: Moons"]
    rows = training_rows(scene["y"])
    X, y = standardise(scene["X"][rows]), scene["y"][rows]
    here, there = (models.network(X * scale, y, units)(X) for scale in (1, 1 + 1e-14))
    assert here == pytest.approx(there, abs=1e-9)


def test_version_2_links_still_name_the_same_models_and_settings():
    assert list(fit_markup.MODELS) == list(models.MODELS)
    assert {name: " ".join(offer["settings"]) for name, offer in fit_markup.MODELS.items()} == {
        "neighbours": "1 3 5 9 15 25 51",
        "tree": "1 2 3 4 5 6 7 8",
        "margin": "0.01 0.1 1 10 100",
        "network": "1 2 3 4 6 8",
    }
