"""The library, beside scikit-learn's faster solver at equal precision."""

import timeit
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import numpy as np
from numpy.typing import ArrayLike
from sklearn.datasets import load_digits
from sklearn.metrics import roc_auc_score

from benchmarks.tools import Row
from benchmarks.yardstick import logistic_regression
from boundaries import auc, fit, fit_softmax, score, sigmoid, softmax, standardise
from boundaries.arrays import Floats
from boundaries.data import breast_cancer, penguins

SIZES = [(100, 2), (2_000, 2), (2_000, 27), (100_000, 2), (100_000, 27)]


def best_times(*calls: Callable[[], object]) -> list[float]:
    """The least of 15 timings of each call, taken in turn so that they share any noise."""
    rounds = [[timeit.timeit(call, number=1) for call in calls] for _ in range(15)]
    return list(np.min(rounds, axis=0))


def rivals(X: Floats, y: Floats, penalty: float, exact: Floats) -> Iterator[Callable[[], object]]:
    """Each solver at the loosest tolerance that gets every probability right to 1e-6."""
    # The second solver takes seconds on a wide table, so it is never the faster there.
    for solver in ["lbfgs"] if X.shape[1] > len(X) else ["lbfgs", "newton-cholesky"]:
        for tol in 10.0 ** -np.arange(3, 13):
            model = logistic_regression(penalty, solver=solver, tol=tol, max_iter=1000)
            if abs(model.fit(X, y).predict_proba(X) - exact).max() < 1e-6:
                yield partial(model.fit, X, y)
                break


def invented(rows: int, columns: int) -> tuple[Floats, Floats]:
    rng = np.random.default_rng(0)
    X = rng.normal(size=(rows, columns))
    z = X @ rng.normal(size=columns) * 2 / columns**0.5
    return X, (rng.random(rows) < sigmoid(z)).astype(float)


def tables() -> Iterator[tuple[str, Floats, ArrayLike, float]]:
    """A name, the rows, their labels and the penalty."""
    X, malignant = breast_cancer()
    yield "breast cancer, standardised", standardise(X), malignant, 1
    yield "breast cancer, in raw units", X, malignant, 1
    X, species = penguins()
    yield "penguins, Adelie or not", X, species == 0, 0
    X, digit = load_digits(return_X_y=True)
    yield "digits, odd or even", X, digit % 2, 1
    for rows, columns in SIZES:
        yield "seeded", *invented(rows, columns), 0
    X, y = invented(2_000, 10)
    yield "units from 0.001 to 1,000", X * np.logspace(-3, 3, 10), y, 0
    yield "nearly equal columns", X[:, :1] + X / 1000, y, 0
    yield "1% in class 1", X, y * (np.arange(len(y)) % 50 == 0), 0
    yield "separated", X, X.sum(axis=1) > 0, 0.01
    yield "more columns than rows", *invented(60, 2_000), 1


def timed(what: str, ours: Callable[[], object], others: Iterable[Callable[[], object]]) -> Row:
    mine, *theirs = best_times(ours, *others)
    return what, 1e3 * mine, 1e3 * min(theirs) if theirs else None, "ms"


def measure() -> Iterator[Row]:
    warnings.simplefilter("ignore")  # the search for a tolerance meets solvers that don't converge
    for name, X, labels, penalty in tables():
        y = np.asarray(labels, dtype=float)
        p = sigmoid(score(X, *fit(X, y, penalty)))
        others = rivals(X, y, penalty, np.column_stack([1 - p, p]))
        what = f"`fit`, {len(X):,} × {X.shape[1]:,}, {name}, penalty {penalty}"
        yield timed(what, partial(fit, X, y, penalty), others)

    X, y = invented(60, 2_000)[0], np.arange(60.0) % 3
    others = rivals(X, y, 1, softmax(score(X, *fit_softmax(X, y, 1))))
    yield timed("`fit_softmax`, 60 × 2,000, penalty 1", partial(fit_softmax, X, y, 1), others)
    for rows in (100, 100_000):
        X, y = invented(rows, 2)
        z = X[:, 0].copy()
        yield timed(f"`auc`, {rows:,} rows", partial(auc, y, z), [partial(roc_auc_score, y, z)])

    X, y = np.array([[0.0], [1], [0], [1]]), np.array([0.0, 0, 1, 1])
    yield timed(
        "`fit`, 4 × 1, with nothing to learn",
        partial(fit, X, y),
        rivals(X, y, 0, np.full((4, 2), 0.5)),
    )
