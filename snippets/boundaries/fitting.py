"""The best weights for a set of labelled points."""

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats, as_rows
from boundaries.checks.columns import naming_separation
from boundaries.checks.labels import (
    check_both_classes,
    check_row_weights,
    check_table,
    check_table_of_classes,
)
from boundaries.checks.models import check_penalty, check_rounding
from boundaries.model import Model, SoftmaxModel, softmax
from boundaries.newton import Bowl, newtons_method
from boundaries.rescaling import rescale


@naming_separation
def fit(
    X: ArrayLike,
    y: ArrayLike,
    penalty: float = 0.0,
    row_weights: ArrayLike | None = None,
) -> Model:
    """The model with the least summed log loss + penalty·‖w‖²/2.

    Columns may have any scale, and may be constant or repeated. The
    penalty is scikit-learn's alpha (or 1/C), and leaves b alone. In
    `row_weights`, a row of weight 2 counts as two rows. Raises
    `SeparationError` if no finite best fit exists.

    It takes Newton's steps, from the loss, its slope and its curvature.
    They are steps in v, the weights of columns that have been rescaled.

    >>> model = fit([0, 1, 2, 3], y=[0, 1, 0, 1])
    >>> print(model.w.round(3), round(model.b, 3))
    [0.908] -1.362
    >>> fit([0, 1, 2, 3], y=[0, 1, 0, 1], penalty=1).w.round(3)
    array([0.453])
    """
    check_table(X, y)
    check_both_classes(y)
    check_penalty(penalty)
    check_row_weights(row_weights, y)
    X, sign = as_rows(X), np.where(np.ravel(y).astype(float) == 1, 1, -1)
    counts = np.ravel(1.0 if row_weights is None else row_weights)
    if not counts.all():  # a row of weight 0 must not count as overlap
        X, sign, counts = (each[counts > 0] for each in (X, sign, counts))
    A, to_w, to_b = rescale(X, penalty)
    A *= sign[:, None]  # now A @ v is above 0 where the model is right
    ridge = penalty * to_w.T @ to_w

    def bowl_at(v: Floats) -> Bowl:
        margins, w = A @ v, to_w @ v
        # Each point's −log(sigmoid(margin)), safe from overflow.
        losses = np.log1p(np.exp(-abs(margins))) - np.minimum(margins, 0)
        wrong = -np.expm1(-losses)  # the probability of the wrong class
        weighted = A.T * np.sqrt(counts * wrong * (1 - wrong))
        loss = np.sum(counts * losses) + penalty * w @ w / 2
        slope = -(counts * wrong) @ A + penalty * w @ to_w
        return loss, slope, weighted @ weighted.T + ridge

    v = newtons_method(bowl_at, A, penalised=penalty > 0)
    check_rounding(X @ (to_w @ v) + to_b @ v, sign * (A @ v))
    return Model(w=to_w @ v, b=float(to_b @ v))


@naming_separation
def fit_softmax(
    X: ArrayLike, y: ArrayLike, penalty: float = 0.0
) -> SoftmaxModel:
    """The best model for classes 0, 1, 2 and so on: softmax regression.

    The loss, the penalty and the errors are those of `fit`. Adding one
    number to every class's score changes nothing, so the weights are
    chosen to sum to zero across the classes.

    >>> x = [[0], [1], [2], [3], [4], [5]]
    >>> w, b = fit_softmax(x, y=[0, 0, 1, 1, 2, 2], penalty=1)
    >>> (x @ w + b).argmax(axis=1)
    array([0, 0, 1, 1, 2, 2])
    """
    check_table_of_classes(X, y)
    check_penalty(penalty)
    Z, to_w, to_b = rescale(as_rows(X), penalty)
    classes, y = np.unique(np.ravel(y).astype(float), return_inverse=True)
    n, k = len(y), len(classes)
    # k scores that sum to zero are made from k − 1 free numbers.
    to_classes = np.linalg.svd(np.ones((1, k))).Vh[1:]
    # A point has a margin over each rival class: its own score less the
    # rival's. The letters stand for point, rival, feature and class.
    rivals = (y[:, None] + np.arange(1, k)) % k
    leads = to_classes.T[y, None] - to_classes.T[rivals]
    by_point = np.einsum("pf,prc->prfc", Z, leads).reshape(n, k - 1, -1)
    A = by_point.reshape(n * (k - 1), -1)
    ridge = np.kron(penalty * to_w.T @ to_w, np.eye(k - 1))

    def bowl_at(v: Floats) -> Bowl:
        z = np.column_stack([np.zeros(n), -(by_point @ v)])
        w = to_w @ v.reshape(-1, k - 1)
        wrong = softmax(z)[:, 1:]  # the probability of each rival
        pulls = np.einsum("pr,prv->pv", wrong, by_point)
        losses = np.logaddexp.reduce(z, axis=1)
        loss = losses.sum() + np.vdot(penalty * w, w) / 2
        slope = -pulls.sum(axis=0) + np.ravel(to_w.T @ (penalty * w))
        curvature = (A.T * wrong.ravel()) @ A - pulls.T @ pulls + ridge
        return loss, slope, curvature

    v = newtons_method(bowl_at, A, penalised=penalty > 0)
    v = v.reshape(-1, k - 1) @ to_classes
    check_rounding(as_rows(X) @ (to_w @ v) + to_b @ v, Z @ v)
    return SoftmaxModel(w=to_w @ v, b=to_b @ v)
