"""What the page and a download both say about a fit, digit for digit."""

from typing import NamedTuple

import numpy as np

from boundaries.arrays import Floats, Ints
from playground.columns import Column
from playground.judging import Learner, auc_text, cross_validated
from playground.pipeline import (
    LogisticFit,
    held_out,
    logistic,
    training_rows,
)
from playground.remarks import (
    giveaways,
    redundancies,
    separation,
    unseen_levels,
)
from playground.weights import errors_of, in_words, weights_of

ROWS_PER_WEIGHT = 5  # of the rarer class, for an interval to mean much
PENALISED = (
    "There are no intervals, because the penalty pulls every weight "
    "towards 0, and they hold only for a fit without one."
)
VALID = (
    "The 95% intervals come from the training rows. They hold if the "
    "rows are independent, and if the model and its columns weren’t "
    "picked by trying others on these rows."
)
CURVED_AXES = (
    "Above degree 1, an axis has no one weight or odds ratio: its effect "
    "depends on where you are."
)


class Report(NamedTuple):
    """`needs_no_penalty`: only the penalty prevents intervals."""

    held_out: str
    cross_validated: str
    about_folds: str
    remarks: list[str]
    weights: list[dict[str, str]]
    about_weights: str
    needs_no_penalty: bool


def report_on(
    columns: list[Column], y: Ints, z: Floats, learner: Learner
) -> Report:
    """What can be said of any model, given its scores."""
    held = held_out(y)
    mean, about = cross_validated(columns, y, learner)
    remarks = [*giveaways(columns, y), *unseen_levels(columns, y)]
    area = auc_text(y[held], z[held])
    return Report(area, mean, about, remarks, [], "", False)


def report_on_weights(
    columns: list[Column],
    y: Ints,
    fitted: LogisticFit,
    degree: int,
    penalty: float,
) -> Report:
    def learner(columns: list[Column], y: Ints, rows: Ints) -> Floats:
        return logistic(columns, y, rows, degree, penalty).z

    report = report_on(columns, y, fitted.z, learner)
    rows = training_rows(y)
    separated = separation(columns, y, fitted.z)
    redundant = redundancies(
        columns, fitted.features[rows], fitted.owners
    )
    report.remarks.extend([*separated, *redundant])
    if degree > 1 and len(columns) == 2:
        return report._replace(about_weights=CURVED_AXES)

    fewest = ROWS_PER_WEIGHT * len(fitted.owners)
    about, errors = "There are no intervals, because ", None
    if separated:
        about += "the classes are separated."
    elif any(redundant.values()):
        about += "a redundant column leaves the weights undecided."
    elif np.bincount(y[rows]).min() < fewest:
        about += (
            f"{len(fitted.owners)} weights need at least {fewest} "
            "training rows of each class."
        )
    elif penalty:
        about = PENALISED
    else:
        about, errors = VALID, errors_of(fitted, rows)
    weights = weights_of(columns, rows, fitted, errors, degree)
    return report._replace(
        weights=[in_words(weight) for weight in weights],
        about_weights=f"{about} {CURVED_AXES}" if degree > 1 else about,
        needs_no_penalty=about == PENALISED,
    )
