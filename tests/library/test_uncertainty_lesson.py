"""The uncertainty lesson's own formulas, against statsmodels."""

import numpy as np
import pytest
import statsmodels.api as sm
from statsmodels.stats.proportion import proportion_confint

from lessons.uncertainty.error_margin import margin_of_error
from lessons.uncertainty.p_values import p_value
from lessons.uncertainty.ratio_interval import solution as ratio_interval
from lessons.uncertainty.schools import first_weight, schools
from lessons.uncertainty.wilson import wilson

ROUNDED = 1e-4  # the lesson's 1.96 stands for 1.959964


def test_a_weights_p_value_and_interval_agree_with_statsmodels():
    X, y = next(schools())
    X, y = X[:60, ::-1], y[:60]
    theirs = sm.Logit(y, sm.add_constant(X)).fit(disp=False)
    ours = first_weight(X, y)
    assert p_value(*ours) == pytest.approx(theirs.pvalues[1])
    assert np.log(ratio_interval(*ours)) == pytest.approx(theirs.conf_int()[1], abs=ROUNDED)


@pytest.mark.parametrize(("right", "n"), [(80, 100), (20, 20), (0, 7), (535, 569)])
def test_an_accuracys_intervals_agree_with_statsmodels(right, n):
    low, high = proportion_confint(right, n, method="normal")
    assert margin_of_error(right / n, n) == pytest.approx((high - low) / 2, abs=ROUNDED)
    theirs = proportion_confint(right, n, method="wilson")
    assert wilson(right, n) == pytest.approx(theirs, abs=ROUNDED)
