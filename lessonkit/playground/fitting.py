"""The "fit" request: from a reader's rows and settings to a picture, or to a report on it."""

import base64
from functools import cached_property
from typing import Any

import numpy as np

from boundaries import SeparationError
from boundaries.arrays import Floats
from lessonkit.labs.description import fit_of
from lessons.lab import scores_of
from playground.columns import Column, axes_of
from playground.models import WITHOUT_PROBABILITIES, learner_for, other_model
from playground.pipeline import LogisticFit, logistic, training_rows
from playground.remarks import no_best_fit
from playground.reports import report_on, report_on_weights
from playground.scenes import prepared
from playground.slices import slices_of

Json = dict[str, Any]

MOST_WEIGHTS = 300
NODES = 120  # along each side of a picture's grid
FEWER_NODES = {"neighbours": 60}  # which measures from every node to every row


def column_of(given: Json) -> Column:
    values = np.frombuffer(base64.b64decode(given["values"]), dtype="<f8")
    return Column(given["name"], given["levels"], values)


def check_width(further: list[Column]) -> None:
    widths = [len(column.levels) - 1 if column.levels else 1 for column in further]
    if sum(widths) > MOST_WEIGHTS:
        widest = further[widths.index(max(widths))]
        raise ValueError(
            f"The further columns need {sum(widths):,} weights, and the limit is {MOST_WEIGHTS}. "
            f"“{widest.name}” takes the most, with {max(widths):,}. Leave it out."
        )


def check_scores(z: Floats) -> None:
    if not np.isfinite(z).all():
        raise ValueError("A held-out row is so far from the rest that its score is too large.")


class Job:
    """One fit, which serves both its picture and its report."""

    def __init__(self, asked: Json) -> None:
        self.asked = asked
        self.X, self.y = np.array(asked["X"], dtype=float), np.array(asked["y"])
        further = [column_of(given) for given in asked.get("further", [])]
        check_width(further)
        self.columns = axes_of(self.X, asked["axes"]) + further
        self.rows = training_rows(self.y)

    def described(self, model: Json) -> Json:
        scene = prepared(self.X, self.y) | model
        settings = {name: np.asarray(value).tolist() for name, value in scene.items()}
        return {**fit_of(settings, rows=len(self.y))}


class LogisticJob(Job):
    @cached_property
    def fitted(self) -> LogisticFit:
        degree, penalty = self.asked["degree"], self.asked["penalty"]
        return logistic(self.columns, self.y, self.rows, degree, penalty)

    def picture(self) -> Json:
        """The bias is that of a slice through each further column's mean."""
        degree = self.asked["degree"]
        try:
            (w, b), _, owners, z = self.fitted
        except SeparationError:
            return self.described({}) | {"whyNot": no_best_fit(self.columns, self.y, degree)}
        check_scores(z)
        fit = self.described({"w": w[owners < 2], "b": b, "degree": degree})
        fit["model"]["rows"] = z.tolist()
        return fit | {"bias": b, "slices": slices_of(self.columns, self.rows, self.fitted)}

    def report(self) -> Json:
        degree, penalty = self.asked["degree"], self.asked["penalty"]
        return report_on_weights(self.columns, self.y, self.fitted, degree, penalty)._asdict()


class OtherJob(Job):
    @cached_property
    def scores(self) -> Json:
        name, setting = self.asked["model"], self.asked["setting"]
        z_of = other_model(self.columns, self.y, self.rows, name, setting)
        scores = scores_of(z_of, self.X, self.asked["limits"], FEWER_NODES.get(name, NODES))
        return scores | {"areNotLogOdds": name in WITHOUT_PROBABILITIES}

    def picture(self) -> Json:
        return self.described({}) | {"model": self.scores}

    def report(self) -> Json:
        z = np.array(self.scores["surfaces"][0]["rows"])
        learner = learner_for(self.asked["model"], self.asked["setting"])
        return report_on(self.columns, self.y, z, learner)._asdict()


LATEST: list[LogisticJob | OtherJob] = []  # a report is asked for just after its picture


def fit_rows(asked: Json) -> Json:
    wants_report = asked.pop("report", False)
    if not LATEST or LATEST[0].asked != asked:
        LATEST.clear()  # first, since a large table's features take much of the page's memory
        LATEST.append(OtherJob(asked) if "model" in asked else LogisticJob(asked))
    return LATEST[0].report() if wants_report else LATEST[0].picture()
