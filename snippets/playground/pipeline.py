"""How the playground fits: in the build, the page and a download."""

import numpy as np

from boundaries import (
    Model,
    accuracy,
    auc,
    confusion_matrix,
    fit,
    log_loss,
    polynomial_features,
    precision,
    predict,
    recall,
    score,
    standardise,
)
from boundaries.arrays import Floats, Ints
from boundaries.checks.labels import check_both_classes


def held_out(y: Ints) -> Ints:
    """Every fourth row of each class, so a new row reshuffles nothing."""
    fourths = [np.flatnonzero(y == label)[3::4] for label in (0, 1)]
    return np.sort(np.concatenate(fourths))


def train(
    X: Floats, y: Ints, degree: int, penalty: float
) -> tuple[Model, Floats, Ints]:
    """The model, every row's features, and the training rows."""
    check_both_classes(y)
    rows = np.delete(np.arange(len(y)), held_out(y))
    features = polynomial_features(standardise(X, like=X[rows]), degree)
    return fit(features[rows], y[rows], penalty), features, rows


def report(
    X: Floats, y: Ints, degree: int, penalty: float, threshold: float
) -> None:
    """Fit, and print what the playground shows."""
    (w, b), features, rows = train(X, y, degree, penalty)
    z = score(features, w, b)
    said = predict(features, w, b, threshold)
    judged = held_out(y) if len(rows) < len(y) else rows
    truth, calls = y[judged], said[judged]
    (tn, fp), (fn, tp) = confusion_matrix(truth, calls)
    print("rows", len(y))
    print("w", *(f"{weight:.4g}" for weight in w))
    print(f"b {b:.4g}")
    for name, value in {
        "training accuracy": accuracy(y[rows], said[rows]),
        "training log loss": log_loss(y[rows], z[rows]),
        "accuracy": accuracy(truth, calls),
        "precision": precision(truth, calls),
        "recall": recall(truth, calls),
        "auc": auc(truth, z[judged]) if np.ptp(truth) else np.nan,
    }.items():
        print(name, "undefined" if np.isnan(value) else f"{value:.3f}")
    print(f"tn {tn}  fp {fp}  fn {fn}  tp {tp}")
