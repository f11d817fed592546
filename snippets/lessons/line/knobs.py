"""What changing b does, and what changing w does."""

from functools import partial

import matplotlib.pyplot as plt
import numpy as np

from boundaries import score
from boundaries.plot import (
    GREY,
    PANEL,
    VIOLET,
    draw_arrow,
    draw_boundary,
    draw_sides,
    label,
    plane,
)

old_w, old_b = [1, 1], -2
turned_w, lower_b = [1, 2], -4


def draw_change(
    title: str, w: list[int], b: float, foot: tuple[float, float]
) -> None:
    """A changed line and its arrow, over the dashed starting line."""
    before = partial(score, w=old_w, b=old_b)
    ax = plane((-1, 4), (-1, 4), title=title, size=PANEL)
    ax.set(xticks=range(5), yticks=range(5))
    draw_sides(ax, partial(score, w=w, b=b))
    draw_boundary(ax, before, colour=GREY, dashed=True)
    draw_boundary(ax, partial(score, w=w, b=b))
    tip = np.add(foot, w)
    draw_arrow(ax, foot, tip)
    label(ax, tip, "w", VIOLET, (-2, 11), weight="bold")


draw_change("b from −2 to −4: it slides", old_w, lower_b, (2, 2))
draw_change("w₂ from 1 to 2: it turns", turned_w, old_b, (1, 0.5))
plt.show()
