"""A picture of any model, in one call."""

import builtins
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats, Ints, as_rows
from boundaries.checks import check_that
from boundaries.checks.drawing import (
    check_axis_names,
    check_given_scores,
    check_model_to_draw,
    check_points_to_draw,
)
from boundaries.colours import FAINT, INK, MARKS, PAPER, VIOLET
from boundaries.model import logit, sigmoid

NODES = 80  # along each side of the grid that is scored
NO_THRESHOLD = "three classes take no threshold: the top score wins"


def scores_at(rows: Floats, z_of: Any, classes: int) -> Floats:
    """A column of scores for each class. A lone score is class 1's."""
    with np.errstate(all="ignore"):
        if isinstance(z_of, tuple):
            z = np.dot(rows, z_of[0]) + z_of[1]
        elif hasattr(z_of, "predict_proba"):
            z = np.log(z_of.predict_proba(rows))
        else:
            z = z_of(rows.copy())
    check_given_scores(z, rows, classes)
    if np.asarray(z).dtype == bool:
        z = np.where(z, np.inf, -np.inf)
    scores = as_rows(z).clip(-1e100, 1e100)
    if scores.shape[1] == 1:
        return np.column_stack([np.zeros(len(rows)), scores])
    return scores


def limits_around(X: Floats) -> Floats:
    """A range for each column: equal ones, if their sizes are alike."""
    low, high = X.min(axis=0), X.max(axis=0)
    span = 1.2 * np.where(high > low, high - low, 1 + abs(low))
    if span.max() < 2 * span.min():
        span[:] = span.max()
    start = (low + high - span) / 2
    # A positive column stays positive, so a model may take its log.
    start = np.where(low > 0, np.maximum(start, low / 2), start)
    return np.column_stack([start, start + span])


def nodes_along(limits: Floats) -> list[Floats]:
    return [np.linspace(low, high, NODES) for low, high in limits]


class Picture(NamedTuple):
    """All that `show` draws. With no model, the last three are empty."""

    X: Floats
    y: Ints
    limits: Floats
    axes: tuple[str, str]
    title: str
    cut: float  # the score on the boundary
    grid: Floats  # scores by row, column and class, from the bottom left
    wrong: Ints  # the numbers of the rows that the model gets wrong
    curve: Floats  # with one feature, the probability along the grid

    @property
    def accuracy(self) -> str:
        right = len(self.y) - len(self.wrong)
        return f"{right / len(self.y):.3f}" if self.grid.size else ""

    def draw(self) -> None:
        import matplotlib.pyplot as plt

        _, ax = plt.subplots(figsize=(4, 4.3), layout="constrained")
        x1, x2 = nodes_along(self.limits)
        for k in range(self.grid.shape[2]):
            own, rivals = self.grid[..., k], np.delete(self.grid, k, 2)
            # A darker band begins at probabilities of 0.6, 0.7, 0.8, 0.9.
            log_odds = own - np.logaddexp.reduce(rivals, axis=2)
            edges = np.log([6 / 4, 7 / 3, 8 / 2, 9 / 1, np.inf])
            tints = [(MARKS[k][1], 0.08 * n) for n in (1, 2, 3, 4)]
            ax.contourf(x1, x2, log_odds, edges, colors=tints)
            if k > 0:
                lead = own - rivals.max(axis=2)
                ax.contour(x1, x2, lead - self.cut, [0], colors=INK)
        ax.plot(x1[: len(self.curve)], self.curve, color=VIOLET, lw=2)
        size = 7 if len(self.y) <= 250 else 4.5
        for k in np.unique(self.y).tolist():
            shape, colour, scale = MARKS[k]
            style: dict[str, Any] = {"ms": size * scale, "mec": PAPER}
            ax.plot(*self.X[self.y == k].T, shape, c=colour, **style)
        rings = self.X[self.wrong].T
        ax.plot(*rings, "o", ms=size + 6, mfc="none", mec=INK)
        ax.set(xlim=self.limits[0], ylim=self.limits[1], box_aspect=1)
        texts = self.title, *self.axes  # a bare $ would start a formula
        title, across, up = (str(t).replace("$", r"\$") for t in texts)
        ax.set(xlabel=across, ylabel=up)
        ax.locator_params(nbins=5, steps=[1, 2, 5, 10])
        ax.spines[:].set_color(FAINT)
        accuracy = self.accuracy and f"Accuracy {self.accuracy}"
        ax.set_title(f"{title}\n{accuracy}".strip(), size=11, wrap=True)
        plt.show()


def show(
    X: ArrayLike,
    y: ArrayLike,
    z_of: Any = None,
    threshold: float = 0.5,
    title: str = "",
    axes: tuple[str, str] | None = None,
) -> None:
    """Draw the points and a model's boundary, and ring its mistakes.

    `z_of` is a model from `fit` or `fit_softmax`, one of scikit-learn's
    that has `predict_proba`, or any function that takes an array of
    rows and returns their scores, such as
    `lambda X: X[:, 0] - X[:, 1] ** 2`. As in `predict`, a row is class 1
    if its score reaches the logit of `threshold`. True and False will
    do as scores. For three classes, return a column for each. Leave
    `z_of` out to see only the points.

    `X` has two columns, or one: then the labels go up the side, with
    the probability as a curve. `axes` names the two axes. Outside the
    course's pages, drawing needs matplotlib.
    """
    check_points_to_draw(X, y)
    check_model_to_draw(z_of, X)
    check_axis_names(axes)
    X, y = as_rows(X), np.ravel(y).astype(float).astype(int)
    points, limits, is_plane = X, limits_around(X), X.shape[1] == 2
    if not is_plane:
        points = np.column_stack([X, y])
        limits = np.vstack([limits, [-0.1, max(1, y.max()) + 0.1]])
    grid, wrong, curve = np.zeros((0, 0, 0)), y[:0], np.zeros(0)
    cut = float(np.clip(logit(threshold), -1e200, 1e200))
    if z_of is not None:
        z = scores_at(X, z_of, y.max() + 1)
        check_that(z.shape[1] == 2 or cut == 0, NO_THRESHOLD)
        flags = z[:, 1] - z[:, 0] >= cut
        said = z.argmax(axis=1) if z.shape[1] > 2 else flags
        wrong = np.flatnonzero(said != y)
        nodes = np.meshgrid(*nodes_along(limits))
        rows = np.dstack(nodes).reshape(-1, 2)[:, : X.shape[1]]
        grid = scores_at(rows, z_of, 2).reshape(NODES, NODES, -1)
        if not is_plane and z.shape[1] == 2:
            curve = sigmoid(grid[0, :, 1] - grid[0, :, 0])
        if 0 <= grid[..., 1:].min() < grid[..., 1:].max() <= 1:
            print("All scores are from 0 to 1. Did you mean logit(p)?")
    if axes is None:
        axes = ("x₁", "x₂") if is_plane else ("x", "class")
    # The course's pages have no matplotlib, and draw it themselves.
    draw = getattr(builtins, "show_in_page", None) or Picture.draw
    draw(Picture(points, y, limits, axes, title, cut, grid, wrong, curve))
