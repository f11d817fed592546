"""What the lesson on rare classes says of class weights."""

import numpy as np
import pytest

from boundaries import fit, score, sigmoid
from lessons.rare_classes.class_weights import X_old, y_old
from lessons.rare_classes.screening import balance, balanced, plain, share
from support import ROOT


def test_taking_ln_k_off_the_bias_mends_a_balanced_models_probabilities():
    z = score(X_old, *balanced)
    assert sigmoid(z).mean() > 5 * share
    assert sigmoid(z - np.log(balance)).mean() == pytest.approx(share, abs=0.001)


def test_oversampling_is_exactly_a_class_weight():
    rows = np.repeat(np.arange(len(y_old)), np.where(y_old == 1, round(balance), 1))
    assert np.hstack(fit(X_old[rows], y_old[rows])) == pytest.approx(np.hstack(balanced))


@pytest.mark.parametrize("name", ["draw_base_rate", "two_groups"])
def test_examples_that_write_the_model_out_have_the_fitted_one(name):
    text = (ROOT / f"snippets/lessons/rare_classes/{name}.py").read_text(encoding="utf-8")
    assert f"w, b = {plain.w.round(2).tolist()}, {plain.b:.2f}" in text
