"""Each pitfall's right value, found another way, and the messages that the page quotes."""

import re
import runpy
import warnings

import numpy as np
import pytest
import statsmodels.api as sm
from sklearn import metrics
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

import boundaries as bd
from boundaries.data import breast_cancer
from support import ROOT, SOURCES

PAGE = SOURCES["docs/pitfalls.md"]
SECTIONS = dict(re.findall(r"(?s)\{#([\w-]+)\}(.*?)(?=\n##|\Z)", PAGE))


def case(name):
    """The variables that a pitfall's script ends with."""
    return runpy.run_path(str(ROOT / "snippets/pitfalls" / f"{name}.py"))


def their_weights(X, y):
    return sm.Logit(np.array(y, float), sm.add_constant(X)).fit(disp=0).params[1:]


def test_the_index_lists_every_pitfall_in_order():
    index = PAGE.partition("\n## ")[0]
    assert re.findall(r"\]\(#([\w-]+)\)", index) == list(SECTIONS)


def test_without_the_leak_the_accuracy_is_what_the_honest_column_allows():
    shops = case("too_good")
    # Adverts and sales have r = √½, so they are on the same side of 8 three times in four.
    assert shops["share"] == pytest.approx(0.75, abs=0.03)
    with pytest.raises(bd.SeparationError, match="separated by column 1,"):
        bd.fit(shops["leaky"], shops["y"])


def test_the_flippers_weight_changes_sign_beside_body_mass():
    birds = case("wrong_sign")
    assert birds["alone"] == pytest.approx(their_weights(birds["flipper"], birds["y"])[0])
    assert birds["beside"] == pytest.approx(their_weights(birds["both"], birds["y"])[0])
    assert birds["beside"] < 0 < birds["alone"]


def test_only_the_combination_of_redundant_weights_is_determined():
    shop = case("redundant_columns")
    price, discount, sale = bd.fit(shop["three"], shop["bought"]).w
    assert shop["w"] == pytest.approx(their_weights(shop["two"], shop["bought"]))
    assert shop["w"] == pytest.approx([price + sale, discount - sale])
    assert abs(sale) > 0.1


def test_one_hot_gives_each_species_its_own_share():
    assert case("coded_categories")["p"] == pytest.approx([1 / 5, 4 / 5, 2 / 5])


def test_new_rows_get_the_training_rows_columns():
    pets = case("different_columns")
    assert pets["right"].tolist() == [[1, 0], [0, 1]]
    assert pets["wrong"].shape == (2, 1)


def test_merging_or_a_penalty_tames_a_level_with_one_outcome():
    pets = case("huge_category_weight")
    with pytest.raises(bd.SeparationError, match="separated by column 1,"):
        bd.fit(pets["X"], pets["y"])
    assert pets["merged"] == pytest.approx(np.log((2 / 4) / (3 / 1)))  # the ratio of the odds
    theirs = LogisticRegression(tol=1e-10).fit(pets["X"], pets["y"])
    assert pets["penalised"] == pytest.approx(theirs.coef_[0, 1])


def test_split_by_patient_a_coin_toss_cannot_be_predicted():
    visits = case("same_patient")
    patient, train = visits["patient"], visits["train"]
    assert not set(patient[train]) & set(patient[~train])
    assert visits["share"] == pytest.approx(0.5, abs=0.1)


def test_taking_ln_k_off_the_bias_restores_the_base_rate():
    rare = case("probabilities_too_high")
    assert rare["right"] == pytest.approx(0.04, abs=0.002)
    unweighted = sm.Logit(rare["y"], sm.add_constant(rare["x"])).fit(disp=0).params[0]
    assert rare["b"] - np.log(24) == pytest.approx(unweighted, abs=0.1)


def test_the_model_is_certain_far_beyond_its_data():
    tumour = case("extrapolation")
    assert tumour["high"] == 251.2
    assert tumour["p"] == 1


def test_the_log_loss_of_logits_is_scikit_learns():
    losses = case("log_loss_probabilities")
    assert losses["right"] == pytest.approx(metrics.log_loss(losses["y"], losses["p"]))


def test_standardising_ends_the_convergence_warning():
    X, y = breast_cancer()
    with pytest.warns(ConvergenceWarning, match="lbfgs failed to converge"):
        LogisticRegression().fit(X, y)
    with warnings.catch_warnings(action="error", category=ConvergenceWarning):
        LogisticRegression().fit(bd.standardise(X), y)


@pytest.mark.skipif("alpha" not in LogisticRegression().get_params(), reason="new in 1.10")
def test_alpha_replaces_c_and_ends_the_future_warning():
    x, y = [[0], [1], [2], [3]], [0, 1, 0, 1]
    with pytest.warns(FutureWarning, match="'C' was deprecated"):
        old = LogisticRegression(C=0.25, tol=1e-10).fit(x, y)
    with warnings.catch_warnings(action="error"):
        new = LogisticRegression(alpha=4, tol=1e-10).fit(x, y)
    assert old.coef_[0] == pytest.approx(new.coef_[0])
    assert new.coef_[0] == pytest.approx(bd.fit(x, y, penalty=4).w)


SUMS = [[0, 1, 1], [1, 3, 4], [2, 0, 2], [5, 1, 6]]
REFUSALS = [
    ("separation", "no finite best fit exists", lambda: bd.fit([0, 1], [0, 1])),
    (
        "redundant-columns",
        "column 2 follows from columns 0 and 1",
        lambda: bd.standard_errors(SUMS, [0, 0, 0], 0),
    ),
    (
        "coded-categories",
        "if it is a category, use one_hot",
        lambda: bd.fit(["cat", "dog"], [0, 1]),
    ),
    ("different-columns", "give each column a weight", lambda: bd.predict([[0], [1]], [1, 1], 0)),
    (
        "different-columns",
        "is not among the training rows' levels",
        lambda: bd.one_hot(["eel"], like=["cat", "dog"]),
    ),
]


@pytest.mark.parametrize(("anchor", "words", "mistake"), REFUSALS)
def test_the_page_quotes_what_the_library_says(anchor, words, mistake):
    assert f'"{words}"' in SECTIONS[anchor]
    with pytest.raises(ValueError, match=re.escape(words)):
        mistake()


def test_the_page_and_the_error_give_the_same_advice_on_separation_in_the_same_order():
    with pytest.raises(bd.SeparationError) as refusal:
        bd.fit([0, 1], [0, 1])
    steps = ["a leak", "a category with only one outcome", "add a penalty"]
    for advice in (str(refusal.value), SECTIONS["separation"], SECTIONS["quasi-separation"]):
        assert re.findall("|".join(steps), advice) == steps
