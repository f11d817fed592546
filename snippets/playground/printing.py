"""What a downloaded script prints: the figures that the page shows."""

import sys

import numpy as np

from boundaries import (
    accuracy,
    confusion_matrix,
    log_loss,
    logit,
    precision,
    recall,
)
from boundaries.arrays import Floats, Ints
from playground.judging import auc_text, judged_rows
from playground.pipeline import LogisticFit, training_rows
from playground.reports import Report
from playground.slices import Slice


def say(text: str) -> None:
    """Print, even where the console lacks a letter of someone's name."""
    encoding = sys.stdout.encoding or "ascii"
    print(text.encode(encoding, "backslashreplace").decode(encoding))


def introduce(names: list[str], y: Ints) -> None:
    """Say what the table is, and stop if it can't be fitted."""
    say("features {!r} and {!r}, classes {!r} and {!r}".format(*names))
    print("rows", len(y))
    if len(set(y)) < 2:
        print("A fit needs points of both classes.")
        sys.exit()


def print_equation(
    fitted: LogisticFit, slices: list[Slice], moved: dict[str, str]
) -> None:
    """That of the picture, in the slice that was on show."""
    w, b = fitted.model
    for each in slices:
        name, stops = each["name"], each["stops"]
        stop = each["start"]
        if moved.get(name) in stops:
            stop = stops.index(moved[name])
        b += each["shifts"][stop]
        say(f"slice at {name} = {stops[stop]}")
    print("w", *(f"{weight:.4g}" for weight in w[fitted.owners < 2]))
    print(f"b {b:.4g}")


def print_counts(
    y: Ints, z: Floats, threshold: float, has_loss: bool = True
) -> None:
    rows, judged = training_rows(y), judged_rows(y)
    said = (z >= logit(threshold)).astype(int)
    truth, calls = y[judged], said[judged]
    (tn, fp), (fn, tp) = confusion_matrix(truth, calls)
    loss = log_loss(y[rows], z[rows]) if has_loss else np.nan
    for name, value in {
        "training accuracy": accuracy(y[rows], said[rows]),
        "training log loss": loss,
        "accuracy": accuracy(truth, calls),
        "precision": precision(truth, calls),
        "recall": recall(truth, calls),
    }.items():
        print(name, "undefined" if np.isnan(value) else f"{value:.3f}")
    print("auc", auc_text(truth, z[judged]))
    print(f"tn {tn}  fp {fp}  fn {fn}  tp {tp}")
    if len(rows) == len(y):
        print("No row is held out, so these count the training rows.")


def print_report(report: Report) -> None:
    print("cross-validated auc", report.cross_validated)
    for sentence in [report.about_folds, *report.remarks]:
        say(sentence)
    for words in report.weights:
        line = "  {name} ({step}): weight {weight}, odds ratio {ratio}"
        if "ratios" in words:
            line = (
                "  {name} ({step}): weight {weight} ({weights}), "
                "odds ratio {ratio} ({ratios})"
            )
        elif not words["step"]:
            line = "  {name}: {weight}"
        say(line.format(**words))
    say(report.about_weights)
