"""The course's drawing style, on matplotlib.

Draw with the colours imported here: each has a twin for dark pages.
"""

from collections.abc import Callable, Sequence
from importlib.util import find_spec
from typing import Any

if find_spec("matplotlib") is None:
    raise ModuleNotFoundError(
        "boundaries.plot needs matplotlib: pip install matplotlib",
        name="matplotlib",
    )

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from boundaries.arrays import Floats
from boundaries.checks.drawing import check_classes_to_draw
from boundaries.colours import (
    BLUE,
    FAINT,
    GREEN,
    GREY,
    INK,
    MARKS,
    PAPER,
    RED,
    VIOLET,
)
from boundaries.model import logit

# In inches. A page fits two panels side by side; a phone stacks them.
FULL = (4.5, 4.2)
WIDE = (4.5, 3.0)
PANEL = (3.2, 3.2)

ENDLESS = 1e300  # stands for infinity, where a band needs an edge

# From rows of points to their scores.
Scorer = Callable[[Floats], Floats]


def chart(
    xlabel: str,
    ylabel: str,
    title: str = "",
    size: tuple[float, float] = WIDE,
) -> Axes:
    """Start a new picture, and return its axes."""
    plt.rc("font", size=11.5)
    plt.rc("text", color=INK)
    plt.rc("axes", edgecolor=FAINT, labelcolor=INK, titlesize=11.5)
    plt.rc("axes.spines", top=False, right=False)
    plt.rc("lines", linewidth=2)
    plt.rc("legend", frameon=False, handletextpad=0.2, columnspacing=1)
    _, ax = plt.subplots(figsize=size, layout="constrained")
    ax.set(xlabel=xlabel, ylabel=ylabel)
    ax.set_title(title, weight="bold")
    ax.set_prop_cycle(color=[INK, VIOLET, GREY, GREEN])
    ax.tick_params(which="both", color=FAINT, labelcolor=GREY)
    ax.locator_params(nbins=5, steps=[1, 2, 5, 10])
    return ax


def plane(
    xlim: tuple[float, float],
    ylim: tuple[float, float],
    xlabel: str = "x₁",
    ylabel: str = "x₂",
    title: str = "",
    size: tuple[float, float] = FULL,
) -> Axes:
    """Start a picture with equal axes, so that angles are true."""
    ax = chart(xlabel, ylabel, title, size)
    ax.set(xlim=xlim, ylim=ylim, aspect="equal")
    return ax


def draw_points(
    ax: Axes,
    X: ArrayLike,
    y: ArrayLike,
    names: Sequence[str] = (),
    size: float = 7,
) -> None:
    """Blue circles, red triangles, green squares. `names` adds a key."""
    check_classes_to_draw(y)
    X, y = np.asarray(X), np.ravel(y).astype(float)
    marks = [
        ax.plot(*X[y == k].T, shape, color=colour, ms=size * scale)[0]
        for k, (shape, colour, scale) in enumerate(MARKS)
    ]
    plt.setp(marks, mec=PAPER, mew=0.6, zorder=3)
    if names:
        key = marks[: len(names)]
        ax.figure.legend(key, names, loc="outside upper center", ncols=3)


def ring_points(ax: Axes, X: ArrayLike, size: float = 14) -> None:
    """Draw a ring around each point, to single it out."""
    x1, x2 = np.reshape(X, (-1, 2)).T
    ax.plot(x1, x2, "o", ms=size, mfc="none", mec=INK, mew=1.2, zorder=4)


def on_grid(
    ax: Axes, z_of: Scorer, steps: int = 80
) -> tuple[Floats, Floats, Floats]:
    """Score a grid of points that covers the picture."""
    x1, x2 = np.meshgrid(
        np.linspace(*ax.get_xlim(), steps),
        np.linspace(*ax.get_ylim(), steps),
    )
    z = z_of(np.column_stack([x1.ravel(), x2.ravel()]))
    return x1, x2, z.reshape(x1.shape)


def draw_field(ax: Axes, z_of: Scorer) -> None:
    """Shade the probability, in ten bands that are each 0.1 wide."""
    edges = [-ENDLESS, *logit(np.arange(1, 10) / 10), ENDLESS]
    bands = [
        (RED if p > 0.5 else BLUE, 0.7 * abs(p - 0.5))
        for p in np.arange(0.05, 1, 0.1)
    ]
    ax.contourf(*on_grid(ax, z_of), edges, colors=bands, zorder=0)


def draw_sides(ax: Axes, z_of: Scorer, threshold: float = 0.5) -> None:
    """Tint each side of the boundary in the colour of its class."""
    edges = [-ENDLESS, float(logit(threshold)), ENDLESS]
    tints = [(BLUE, 0.13), (RED, 0.13)]
    ax.contourf(*on_grid(ax, z_of, 160), edges, colors=tints, zorder=0)


def draw_boundary(
    ax: Axes,
    z_of: Scorer,
    threshold: float = 0.5,
    colour: str = INK,
    dashed: bool = False,
) -> None:
    """Trace the points whose probability equals the threshold."""
    ax.contour(
        *on_grid(ax, z_of, 160),
        levels=[float(logit(threshold))],
        colors=colour,
        linewidths=1.3 if dashed else 2,
        linestyles="dashed" if dashed else "solid",
    )


def draw_arrow(
    ax: Axes, start: ArrayLike, end: ArrayLike, colour: str = VIOLET
) -> None:
    """An arrow from one point to another."""
    style = {"arrowstyle": "-|>", "shrinkA": 0, "shrinkB": 0, "lw": 2}
    tail, tip = tuple(np.asarray(start)), tuple(np.asarray(end))
    ax.annotate("", tip, tail, arrowprops={**style, "color": colour})


def label(
    ax: Axes,
    at: ArrayLike,
    text: str,
    colour: str = INK,
    shift: tuple[float, float] = (0, 0),
    **style: Any,
) -> None:
    """Write at a point, or beside it by `shift` printer's points."""
    ax.annotate(
        text,
        tuple(np.asarray(at)),
        shift,
        textcoords="offset points",
        color=colour,
        **{"ha": "center", "va": "center", "zorder": 5, **style},
    )
