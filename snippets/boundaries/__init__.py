"""Logistic regression in plain NumPy, small enough to read.

Pass lists or arrays, with one row of `X` per point and labels 0 and 1.
"""

from boundaries.features import (
    polynomial_features,
    raw_units,
    standardise,
)
from boundaries.fitting import fit, fit_softmax
from boundaries.metrics import (
    accuracy,
    auc,
    confusion_matrix,
    precision,
    recall,
    roc_curve,
)
from boundaries.model import (
    Model,
    SoftmaxModel,
    boundary_x2,
    distance,
    logit,
    margin,
    predict,
    score,
    sigmoid,
    softmax,
)
from boundaries.separation import SeparationError
from boundaries.showing import show
from boundaries.splitting import folds, split
from boundaries.training import gradient, gradient_descent, log_loss

__all__ = [
    "Model",
    "SeparationError",
    "SoftmaxModel",
    "accuracy",
    "auc",
    "boundary_x2",
    "confusion_matrix",
    "distance",
    "fit",
    "fit_softmax",
    "folds",
    "gradient",
    "gradient_descent",
    "log_loss",
    "logit",
    "margin",
    "polynomial_features",
    "precision",
    "predict",
    "raw_units",
    "recall",
    "roc_curve",
    "score",
    "show",
    "sigmoid",
    "softmax",
    "split",
    "standardise",
]
