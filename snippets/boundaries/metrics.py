"""Judging predictions and scores against the true labels."""

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats
from boundaries.checks import as_labels, as_numbers, need_both_classes


def accuracy(y: ArrayLike, predicted: ArrayLike) -> float:
    """The share of points that were given the right class.

    >>> accuracy([1, 0, 1, 1], predicted=[1, 0, 0, 1])
    0.75
    """
    predicted = as_labels(predicted, "predicted")
    y = as_labels(y, "y", len(predicted))
    return float(np.mean(y == predicted))


def confusion_matrix(
    y: ArrayLike, predicted: ArrayLike
) -> list[list[int]]:
    """Count [[TN, FP], [FN, TP]]: one row per true class.

    >>> confusion_matrix([0, 0, 0, 1], predicted=[0, 1, 1, 1])
    [[1, 2], [0, 1]]
    """
    predicted = as_labels(predicted, "predicted")
    y = as_labels(y, "y", len(predicted))
    return [
        [
            int(np.sum((y == true) & (predicted == said)))
            for said in (0, 1)
        ]
        for true in (0, 1)
    ]


def precision(y: ArrayLike, predicted: ArrayLike) -> float:
    """Of the points called class 1, the share that really are.

    With none called class 1 it is undefined, and returns NaN.

    >>> precision([0, 0, 0, 1], predicted=[0, 0, 1, 1])
    0.5
    """
    (_, fp), (_, tp) = confusion_matrix(y, predicted)
    return tp / (tp + fp) if tp + fp else np.nan


def recall(y: ArrayLike, predicted: ArrayLike) -> float:
    """Of the points that really are class 1, the share found.

    With no class 1 point it is undefined, and returns NaN.

    >>> recall([1, 1, 1, 1, 0], predicted=[1, 0, 0, 0, 1])
    0.25
    """
    _, (fn, tp) = confusion_matrix(y, predicted)
    return tp / (tp + fn) if tp + fn else np.nan


def scores_by_class(
    y: ArrayLike, scores: ArrayLike
) -> tuple[Floats, Floats]:
    """The sorted scores of class 0, and those of class 1."""
    scores = as_numbers(scores, "scores")
    y = as_labels(y, "y", len(scores))
    need_both_classes(y)
    return np.sort(scores[y == 0]), np.sort(scores[y == 1])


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
    cuts = np.union1d(zeros, ones)[::-1]
    fpr = (len(zeros) - np.searchsorted(zeros, cuts)) / len(zeros)
    tpr = (len(ones) - np.searchsorted(ones, cuts)) / len(ones)
    return np.r_[0, fpr], np.r_[0, tpr], np.r_[np.inf, cuts]


def auc(y: ArrayLike, scores: ArrayLike) -> float:
    """The chance that a class 1 point outscores a class 0 point.

    A tie counts as half a win.

    >>> auc([0, 0, 1, 1], scores=[1, 2, 2, 3])
    0.875
    """
    zeros, ones = scores_by_class(y, scores)
    beaten = np.searchsorted(zeros, ones, side="left")
    beaten_or_tied = np.searchsorted(zeros, ones, side="right")
    wins = (beaten.mean() + beaten_or_tied.mean()) / 2
    return float(wins / len(zeros))
