"""Judging predictions and scores against the true labels."""

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats
from boundaries.checks.labels import (
    check_both_classes,
    check_flags,
    check_predictions,
    check_scores,
)


def accuracy(y: ArrayLike, predicted: ArrayLike) -> float:
    """The share of points that were given the right class.

    >>> accuracy([1, 0, 1, 1], predicted=[1, 0, 0, 1])
    0.75
    """
    check_predictions(y, predicted)
    right = np.ravel(y).astype(float) == np.ravel(predicted).astype(float)
    return float(right.mean())


def confusion_matrix(
    y: ArrayLike, predicted: ArrayLike
) -> list[list[int]]:
    """Count [[TN, FP], [FN, TP]]: one row per true class.

    With more classes there are more rows, and a column for each.

    >>> confusion_matrix([0, 0, 0, 1], predicted=[0, 1, 1, 1])
    [[1, 2], [0, 1]]
    """
    check_predictions(y, predicted)
    labels = np.array([np.ravel(y), np.ravel(predicted)], dtype=float)
    pairs = labels.astype(int)
    counts = np.zeros([max(2, pairs.max() + 1)] * 2, dtype=int)
    np.add.at(counts, tuple(pairs), 1)
    return [list(map(int, row)) for row in counts]


def precision(y: ArrayLike, predicted: ArrayLike) -> float:
    """Of the points called class 1, the share that really are.

    With none called class 1 it is undefined, and returns NaN.

    >>> precision([0, 0, 0, 1], predicted=[0, 0, 1, 1])
    0.5
    """
    check_flags(y, predicted)
    (_, fp), (_, tp) = confusion_matrix(y, predicted)
    return tp / (tp + fp) if tp + fp else np.nan


def recall(y: ArrayLike, predicted: ArrayLike) -> float:
    """Of the points that really are class 1, the share found.

    With no class 1 point it is undefined, and returns NaN.

    >>> recall([1, 1, 1, 1, 0], predicted=[1, 0, 0, 0, 1])
    0.25
    """
    check_flags(y, predicted)
    _, (fn, tp) = confusion_matrix(y, predicted)
    return tp / (tp + fn) if tp + fn else np.nan


def specificity(y: ArrayLike, predicted: ArrayLike) -> float:
    """Of the points that really are class 0, the share left unflagged.

    With no class 0 point it is undefined, and returns NaN.

    >>> specificity([0, 0, 0, 0, 1], predicted=[0, 0, 0, 1, 1])
    0.75
    """
    check_flags(y, predicted)
    (tn, fp), _ = confusion_matrix(y, predicted)
    return tn / (tn + fp) if tn + fp else np.nan


def f1(y: ArrayLike, predicted: ArrayLike) -> float:
    """Precision and recall in one number: their harmonic mean.

    With no point in class 1, and none called so, it returns NaN.

    >>> f1([1, 1, 1, 1, 0], predicted=[1, 0, 0, 0, 0])
    0.4
    """
    check_flags(y, predicted)
    (_, fp), (fn, tp) = confusion_matrix(y, predicted)
    return 2 * tp / (2 * tp + fp + fn) if tp + fp + fn else np.nan


def scores_by_class(
    y: ArrayLike, scores: ArrayLike
) -> tuple[Floats, Floats]:
    """The sorted scores of class 0, and those of class 1."""
    check_scores(y, scores, "scores")
    check_both_classes(y)
    y, scores = np.ravel(y).astype(float), np.ravel(scores).astype(float)
    return np.sort(scores[y != 1]), np.sort(scores[y == 1])


def roc_curve(
    y: ArrayLike, scores: ArrayLike
) -> tuple[Floats, Floats, Floats]:
    """False-positive rates, true-positive rates and their cuts.

    The first point flags nothing. Each later one flags the
    scores at or above its cut.

    >>> fpr, tpr, cuts = roc_curve([0, 1, 0], scores=[1, 2, 3])
    >>> print(fpr, tpr, cuts)
    [0.  0.5 0.5 1. ] [0. 0. 1. 1.] [inf  3.  2.  1.]
    """
    zeros, ones = scores_by_class(y, scores)
    cuts = np.union1d(zeros, ones)[::-1]  # every score, highest first
    # searchsorted counts the scores below each cut.
    fpr = (len(zeros) - np.searchsorted(zeros, cuts)) / len(zeros)
    tpr = (len(ones) - np.searchsorted(ones, cuts)) / len(ones)
    return np.append(0, fpr), np.append(0, tpr), np.append(np.inf, cuts)


def auc(y: ArrayLike, scores: ArrayLike) -> float:
    """The chance that a class 1 point outscores a class 0 point.

    A tie counts as half a win.

    >>> auc([0, 0, 1, 1], scores=[1, 2, 2, 3])
    0.875
    """
    zeros, ones = scores_by_class(y, scores)
    # For each class 1 point, count the class 0 points below it.
    beaten = np.searchsorted(zeros, ones, side="left")
    beaten_or_tied = np.searchsorted(zeros, ones, side="right")
    wins = (beaten.mean() + beaten_or_tied.mean()) / 2
    return float(wins / len(zeros))
