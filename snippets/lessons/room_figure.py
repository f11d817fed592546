"""A still figure with three dimensions, to stand in for a lab's room."""

from itertools import combinations, product

import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats, Ints
from boundaries.plot import (
    BLUE,
    FAINT,
    GREY,
    INK,
    PAPER,
    RED,
    VIOLET,
    Scorer,
    chart,
    draw_points,
    label,
)

# Each corner of a cube, and the pairs of them that an edge joins.
CORNERS = np.array(list(product([0, 1], repeat=3)))
EDGES = np.array(
    [(a, b) for a, b in combinations(CORNERS, 2) if sum(a != b) == 1]
)


class RoomFigure:
    """The plane w · spot + b = 0 in a room, with a turn from 0 to 90.

    What is beyond the plane is drawn under it, and so looks paler.
    """

    def __init__(
        self,
        limits: ArrayLike,
        w: ArrayLike,
        b: float,
        turn: float = 30,
        tilt: float = 20,
    ) -> None:
        self.low, high = np.transpose(limits)
        self.span = high - self.low
        self.w, self.b = np.asarray(w), b
        cos, level = np.cos(np.radians([turn, tilt]))
        sin, raised = np.sin(np.radians([turn, tilt]))
        right = [cos, sin, 0]
        up = [-sin * raised, cos * raised, level]
        size = np.array([1, 1, 0.8]) / self.span
        self.view = np.array([right, up]) * size
        eye = np.cross(right, up) / size
        self.near_class = int(self.w @ eye > 0)
        self.ax = chart("", "", size=(4.5, 4))
        self.ax.set_aspect("equal")
        self.ax.set_axis_off()
        x, y = self.place(self.low + CORNERS * self.span)
        self.ax.set_xlim(x.min() - 0.2, x.max() + 0.25)  # for the names
        self.ax.set_ylim(y.min() - 0.15, y.max() + 0.05)

    def place(self, spots: ArrayLike) -> Floats:
        """Where spots are seen: first how far across, then how high."""
        places: Floats = np.asarray(spots) @ self.view.T
        return np.moveaxis(places, -1, 0)

    def score(self, spots: Floats) -> Floats:
        return np.asarray(spots @ self.w + self.b)

    def on_floor(self, spots: Floats) -> Floats:
        return np.where([True, True, False], spots, self.low)

    def layer(self, k: int) -> float:
        return 2.5 if k == self.near_class else 1

    def draw_walls(self, names: tuple[str, str, str]) -> None:
        """The floor and the far walls, and each axis's name and ends."""
        for edge in EDGES:
            if (edge == [0, 1, 0]).all(axis=0).any():
                ends = self.place(self.low + edge * self.span)
                self.ax.plot(*ends, color=FAINT, lw=1, zorder=0)
        starts = [(0, 0, 0), (1, 0, 0), (0, 0, 0)]
        shifts = np.array([(-4, -12), (13, -6), (-13, 0)])
        name_shifts = [(-18, -26), (42, -16), (0, 16)]
        for axis, step in enumerate(np.diag(self.span)):
            start = self.low + starts[axis] * self.span
            for end in (start, start + step):
                text = f"{end[axis]:g}".replace("-", "−")
                label(self.ax, self.place(end), text, GREY, shifts[axis])
            at = self.place(start + step * (1 if axis == 2 else 0.5))
            label(self.ax, at, names[axis], shift=name_shifts[axis])

    def draw_plane(self) -> None:
        """Its corners are where it crosses the edges of the room."""
        ends = self.low + EDGES * self.span
        crossed = np.ptp(np.sign(self.score(ends)), axis=1) > 0
        first, last = ends[crossed].swapaxes(0, 1)
        before, after = self.score(first), self.score(last)
        share = before / (before - after)
        x, y = self.place(first + share[:, None] * (last - first))
        order = np.argsort(np.arctan2(y - y.mean(), x - x.mean()))
        x, y = x[order], y[order]
        self.ax.fill(x, y, fc=(PAPER, 0.3), zorder=2)
        self.ax.fill(x, y, fc=(VIOLET, 0.14), ec=VIOLET, lw=1, zorder=2)

    def draw_surface(self, height_of: Scorer) -> None:
        """A net, the curve where the plane cuts it, and its shadow."""
        sides = np.linspace(self.low, self.low + self.span, 121)[:, :2]
        floor = np.dstack(np.meshgrid(*sides.T))
        heights = height_of(floor.reshape(-1, 2)).reshape(121, 121)
        spots = np.dstack([floor, heights])
        z = self.score(spots)
        shadow, seen = self.place(self.on_floor(spots)), self.place(spots)
        self.ax.contour(*shadow, z, [0], colors=INK, zorder=0.5)
        self.ax.contour(*seen, z, [0], colors=VIOLET, zorder=2.2)
        ceiling = self.low[2] + self.span[2]
        fits = heights <= ceiling
        if not fits.all():
            rim = self.ax.contour(*seen, heights, [ceiling], colors=GREY)
            rim.set(linewidth=0.8)
        for k, colour in enumerate([BLUE, RED]):
            x, y = np.where(fits & ((z >= 0) == k), seen, np.nan)
            for net in ((x[::12].T, y[::12].T), (x[:, ::12], y[:, ::12])):
                lines = self.ax.plot(*net, color=colour, alpha=0.45)
                plt.setp(lines, lw=0.7, zorder=self.layer(k))

    def draw_rows(self, spots: Floats, y: Ints, size: float = 7) -> None:
        """Each has a line down to the floor."""
        for spot in spots:
            drop = self.place([spot, self.on_floor(spot)])
            self.ax.plot(
                *drop, color=GREY, lw=0.5, alpha=0.25, zorder=0.8
            )
        for k in (0, 1):
            side, drawn = (
                (self.score(spots) >= 0) == k,
                len(self.ax.lines),
            )
            draw_points(
                self.ax, self.place(spots[side]).T, y[side], (), size
            )
            plt.setp(self.ax.lines[drawn:], zorder=self.layer(k) + 0.1)
