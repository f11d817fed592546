"""From weights to scores, probabilities, classes and distances."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats, Ints
from boundaries.checks import check_that
from boundaries.checks.labels import check_labels
from boundaries.checks.models import (
    check_one_score_each,
    check_points_and_model,
    check_prediction,
    check_probabilities,
)


class Model(NamedTuple):
    """One weight per feature in `w`, and the bias `b`.

    >>> w, b = Model(np.array([1.0, 1.0]), -10.0)
    >>> score([[7, 6]], w, b)
    array([3.])
    """

    w: Floats
    b: float


class SoftmaxModel(NamedTuple):
    """One column of weights in `w`, and one bias in `b`, per class.

    >>> w, b = SoftmaxModel(np.array([[-1.0, 0, 1]]), np.zeros(3))
    >>> score([[2]], w, b)
    array([[-2.,  0.,  2.]])
    """

    w: Floats
    b: Floats


def score(X: ArrayLike, w: ArrayLike, b: float | Floats) -> Floats:
    """The score z = w·x + b of each row of X.

    A flat X is one point, unless w has a single weight: then, as in
    `fit`, it is one feature's values.

    >>> score([[7, 6], [3, 4]], w=[1, 1], b=-10)
    array([ 3., -3.])
    """
    check_points_and_model(X, w, b)
    X = np.asarray(X, dtype=float)
    is_column = X.ndim == 1 and len(X) > 1 and np.shape(w)[:1] == (1,)
    z: Floats = np.dot(X[:, None] if is_column else X, w) + b
    return z


def sigmoid(z: ArrayLike) -> Floats:
    """Turn scores into probabilities, without overflow.

    >>> sigmoid([-1000, 0, 1000])
    array([0. , 0.5, 1. ])
    """
    z = np.asarray(z, dtype=float)
    small: Floats = np.exp(-np.abs(z))  # never above 1
    return np.where(z >= 0, 1, small) / (1 + small)


def logit(p: ArrayLike) -> Floats:
    """The score whose probability is p: the sigmoid, undone.

    >>> logit([0, 0.5, 0.8, 1]).round(3)
    array([ -inf, 0.   , 1.386,   inf])
    """
    p = np.asarray(p, dtype=float)
    check_probabilities(p)
    with np.errstate(divide="ignore"):  # 0 and 1 give infinities
        z: Floats = np.log(p / (1 - p))
    return z


def predict(
    X: ArrayLike, w: ArrayLike, b: float | Floats, threshold: float = 0.5
) -> Ints:
    """Class 1 where the probability reaches the threshold, else 0.

    For a model from `fit_softmax`, it is the class with the top score.

    >>> predict([[7, 6], [3, 4], [5, 5]], w=[1, 1], b=-10)
    array([1, 0, 1])
    """
    z = score(X, w, b)
    check_prediction(w, z, threshold)
    if np.ndim(w) == 2:  # a score for each class
        top: Ints = z.argmax(axis=-1)
        return top
    return (z >= logit(threshold)).astype(int)


def boundary_x2(
    w: ArrayLike, b: float, x1: ArrayLike, threshold: float = 0.5
) -> Floats:
    """The height of the boundary line above each x1.

    >>> boundary_x2(w=[1, 2], b=-4, x1=[0, 2])
    array([2., 1.])
    """
    check_that(np.shape(w) == (2,), "w must hold just two weights")
    w1, w2 = np.asarray(w, dtype=float)
    check_that(w1 != 0 or w2 != 0, "w is zero, so there is no boundary")
    check_that(w2 != 0, "w2 is 0, so the line is vertical")
    x2: Floats = (logit(threshold) - b - w1 * np.asarray(x1)) / w2
    return x2


def distance(X: ArrayLike, w: ArrayLike, b: float) -> Floats:
    """Each point's distance from the line z = 0, negative if z is.

    >>> distance([[3, 4], [-3, -4]], w=[30, 40], b=0)
    array([ 5., -5.])
    """
    length = float(np.linalg.norm(np.asarray(w, dtype=float)))
    check_that(length != 0, "w is zero, so there is no boundary")
    z = score(X, w, b)
    check_one_score_each(w, z)
    return z / length


def margin(X: ArrayLike, y: ArrayLike, w: ArrayLike, b: float) -> Floats:
    """Each point's distance, negative if it is on the wrong side.

    >>> margin([[2, 0], [3, 0]], y=[1, 0], w=[1, 0], b=0)
    array([ 2., -3.])
    """
    d = np.ravel(distance(X, w, b))
    check_labels(y, len(d))
    return np.where(np.ravel(y).astype(float) == 1, d, -d)


def softmax(z: ArrayLike) -> Floats:
    """Turn each row of scores into probabilities that sum to 1.

    >>> softmax([[0.2, 0.1, 0], [1000, 0, 0]]).round(3)
    array([[0.367, 0.332, 0.301],
           [1.   , 0.   , 0.   ]])
    """
    z = np.asarray(z, dtype=float)
    top = z.max(axis=-1, keepdims=True)
    # Only differences matter, and exp can't overflow below zero.
    with np.errstate(over="ignore", invalid="ignore"):
        shares = np.exp(np.where(z == top, 0, z - top))
    p: Floats = shares / shares.sum(axis=-1, keepdims=True)
    return p
