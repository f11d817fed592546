"""Draw one fitted boundary over the training rows."""

from boundaries import fit, score
from boundaries.arrays import Floats
from boundaries.plot import (
    PANEL,
    draw_boundary,
    draw_points,
    draw_sides,
    plane,
)
from lessons.overfitting.degrees import features
from lessons.overfitting.three_sets import X, train, y


def draw_fit(degree: int, penalty: float, title: str) -> None:
    w, b = fit(features(X[train], degree), y[train], penalty)

    def z_of(points: Floats) -> Floats:
        return score(features(points, degree), w, b)

    ax = plane((-2, 2), (-2, 2), title=title, size=PANEL)
    draw_sides(ax, z_of)
    draw_boundary(ax, z_of)
    draw_points(ax, X[train], y[train], size=5)
