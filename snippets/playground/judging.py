"""How well a model does on rows that it didn't learn from."""

from collections.abc import Callable

import numpy as np

from boundaries import auc, balanced_folds
from boundaries.arrays import Floats, Ints
from boundaries.separation import SeparationError
from playground.columns import Column
from playground.pipeline import held_out, training_rows

FOLDS = 5
MOST_SAMPLED = 4000  # of each class

# From columns, labels and the rows to learn from, to every row's score.
Learner = Callable[[list[Column], Ints, Ints], Floats]


def judged_rows(y: Ints) -> Ints:
    """The held-out rows, or all rows if there are too few to hold out."""
    held = held_out(y)
    return held if len(held) else np.arange(len(y))


def auc_text(y: Ints, z: Floats) -> str:
    both = 0 < y.sum() < len(y)
    return f"{auc(y, z):.3f}" if both else "undefined"


def sampled_rows(y: Ints) -> Ints:
    """The training rows, or a sample of any class that has very many."""
    rows = np.random.RandomState(0).permutation(training_rows(y))
    kept = [rows[y[rows] == label][:MOST_SAMPLED] for label in (0, 1)]
    return np.sort(np.concatenate(kept))


def cross_validated(
    columns: list[Column], y: Ints, learner: Learner
) -> tuple[str, str]:
    """The mean AUC over folds, if there is one, and a sentence on it.

    Each fold does its own coding and standardising, and none sees a
    held-out row.
    """
    rows, training = sampled_rows(y), len(training_rows(y))
    columns = [c._replace(values=c.values[rows]) for c in columns]
    y = y[rows]
    if np.bincount(y).min() < FOLDS:
        needs = f"{FOLDS} training rows of each class"
        return "undefined", f"Cross-validation needs {needs}."
    try:
        aucs = [
            auc(y[fold], learner(columns, y, rest)[fold])
            for rest, fold in balanced_folds(y, FOLDS, seed=0)
        ]
    except SeparationError:
        return "undefined", (
            "With a fold set aside the classes are separated, so "
            "cross-validation needs a penalty."
        )
    used = f"the {training:,} training rows"
    if len(rows) < training:
        used = f"a sample of {len(rows):,} of {used}"
    return f"{np.mean(aucs):.3f}", (
        f"Cross-validation takes the mean of {FOLDS} folds of {used}. "
        f"They range from {min(aucs):.3f} to {max(aucs):.3f}."
    )
