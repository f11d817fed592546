"""The last lesson's network, against finite differences and scikit-learn."""

import numpy as np
import pytest
from sklearn.neural_network import MLPClassifier

import boundaries as bd
from boundaries.data import ring, xor
from lessons.networks import clouds
from lessons.networks.backpropagation import slopes
from lessons.networks.network import Network, scorer
from lessons.networks.training import train

SHAPES = pytest.mark.parametrize(("columns", "units"), [(1, 1), (2, 2), (2, 5), (4, 3)])


def problem(columns, units):
    rng = np.random.default_rng([columns, units])
    net = Network(*(rng.normal(size=shape) for shape in [(columns, units), units, units, None]))
    return rng.normal(size=(30, columns)), np.arange(30) % 2, net


def loss(X, y, net):
    return bd.log_loss(y, scorer(net)(X))


def as_mlp(X, y, net, rate=1):
    """scikit-learn's network with these weights, set up for plain gradient descent."""
    plain = {"solver": "sgd", "alpha": 0, "momentum": 0, "learning_rate_init": rate}
    mlp = MLPClassifier([len(net.c)], activation="tanh", random_state=0, **plain)
    mlp.partial_fit(X, y, classes=[0, 1])
    mlp.coefs_ = [net.W.copy(), net.w[:, None].copy()]
    mlp.intercepts_ = [net.c.copy(), np.array([net.b])]
    return mlp


@SHAPES
def test_slopes_match_finite_differences(columns, units):
    X, y, net = problem(columns, units)
    for name, slope in slopes(X, y, net)._asdict().items():
        value = getattr(net, name)
        assert np.shape(slope) == np.shape(value)
        for nudge in 1e-6 * np.eye(np.size(value)).reshape(np.size(value), *np.shape(value)):
            up, down = (loss(X, y, net._replace(**{name: value + d})) for d in (nudge, -nudge))
            assert np.sum(slope * nudge) == pytest.approx((up - down) / 2, abs=1e-14)


@SHAPES
def test_scores_match_scikit_learn(columns, units):
    X, y, net = problem(columns, units)
    expected = bd.logit(as_mlp(X, y, net).predict_proba(X)[:, 1])
    np.testing.assert_allclose(scorer(net)(X), expected, atol=1e-10)


@SHAPES
def test_every_step_matches_scikit_learn(columns, units):
    X, y, _ = problem(columns, units)
    start, *later = train(X, y, units, rate=0.3, steps=10)
    assert len(later) == 10
    mlp = as_mlp(X, y, start, rate=0.3)
    for net in later:
        expected = mlp.partial_fit(X, y).predict_proba(X)[:, 1]
        np.testing.assert_allclose(bd.sigmoid(scorer(net)(X)), expected, atol=1e-10)


@pytest.mark.parametrize(("data", "units"), [(xor, 2), (ring, 3)])
def test_the_examples_do_not_amplify_rounding(data, units):
    X, y = data()
    exact, nudged = (scorer(train(rows, y, units)[-1])(X) for rows in (X, X + 1e-13))
    np.testing.assert_allclose(exact, nudged, atol=1e-8)


def test_only_the_third_start_of_the_lab_gets_stuck():
    ends = {start: loss(clouds.X, clouds.y, clouds.run_from(start)[-1]) for start in clouds.SEEDS}
    assert ends == pytest.approx({"A": 0, "B": 0, "C": np.log(2) / 2}, abs=0.01)


def test_zero_weights_have_no_slope_but_that_of_the_last_bias():
    X, y, net = problem(2, 3)
    W, c, w, _ = slopes(X, y, Network(*(0 * part for part in net)))
    assert not (W.any() or c.any() or w.any())
