"""Logistic regression in plain NumPy, small enough to read.

Pass lists or arrays, with one row of `X` per point and labels 0 and 1.
"""

from boundaries.features import (
    one_hot,
    polynomial_features,
    raw_units,
    standardise,
)
from boundaries.fitting import fit, fit_softmax
from boundaries.metrics import (
    accuracy,
    auc,
    confusion_matrix,
    f1,
    precision,
    recall,
    roc_curve,
    specificity,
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
from boundaries.splitting import (
    balanced_folds,
    folds,
    grouped_folds,
    split,
)
from boundaries.training import gradient, gradient_descent, log_loss
from boundaries.uncertainty import standard_errors

__all__ = [
    "Model",
    "SeparationError",
    "SoftmaxModel",
    "accuracy",
    "auc",
    "balanced_folds",
    "boundary_x2",
    "confusion_matrix",
    "distance",
    "f1",
    "fit",
    "fit_softmax",
    "folds",
    "gradient",
    "gradient_descent",
    "grouped_folds",
    "log_loss",
    "logit",
    "margin",
    "one_hot",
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
    "specificity",
    "split",
    "standard_errors",
    "standardise",
]
