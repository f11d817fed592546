"""How much a fit's weights would vary from sample to sample."""

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats, as_rows
from boundaries.checks import check_that
from boundaries.checks.columns import check_not_redundant
from boundaries.checks.models import check_one_score_each
from boundaries.checks.tables import check_rows
from boundaries.model import score, sigmoid

TOO_SURE = "the model is sure of every row: was it fitted in other units?"


def standard_errors(X: ArrayLike, w: ArrayLike, b: float) -> Floats:
    """The standard error of each weight, and then that of the bias.

    They come from the loss's curvature: the flatter it is, the less the
    rows pin a weight down. They hold for the result of `fit(X, y)`, with
    no penalty or row weights, on rows that are independent. Columns that
    are constant, or that follow from others, are refused.

    >>> standard_errors([0, 0, 1, 1], w=[0], b=0).round(3)
    array([2.   , 1.414])
    """
    check_rows(X)
    check_not_redundant(X)
    X = as_rows(X)
    z = score(X, w, b)
    check_one_score_each(w, z)
    check_that(abs(z).min() < 20, TOO_SURE)
    A = np.column_stack([X, np.ones(len(X))])
    A *= np.sqrt(sigmoid(z) * sigmoid(-z))[:, None]
    # The curvature is A.T @ A, and the squared errors are the diagonal
    # of its inverse. Going by way of R loses less to rounding.
    R = np.linalg.qr(A, mode="r")
    errors: Floats = np.linalg.norm(np.linalg.inv(R), axis=1)
    return errors
