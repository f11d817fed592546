"""Each species owns the region where its score is the highest."""

from functools import partial

import matplotlib.pyplot as plt
import numpy as np

from boundaries import score
from boundaries.arrays import Floats
from boundaries.plot import BLUE, GREEN, INK, RED, label, on_grid
from lessons.multiclass.canvas import draw_penguins
from lessons.multiclass.together import b, w


def lead(X: Floats, k: int) -> Floats:
    """How far class k's score is above its best rival's."""
    z = score(X, w, b)
    ahead: Floats = z[:, k] - np.delete(z, k, axis=1).max(axis=1)
    return ahead


corner = np.linalg.solve((w[:, 1:] - w[:, :1]).T, b[0] - b[1:])

ax = draw_penguins(size=4.5)
for k, colour in enumerate([BLUE, RED, GREEN]):
    grid = on_grid(ax, partial(lead, k=k), 160)
    ax.contourf(*grid, [0, 1e300], colors=[(colour, 0.13)], zorder=0)

    # The other two tie along a line, drawn only where class k loses.
    i, j = (k + 1) % 3, (k + 2) % 3
    across = w[:, i] - w[:, j]
    along = np.array([-across[1], across[0]])
    along *= np.sign(along @ (w[:, i] - w[:, k]))
    ax.plot(*np.transpose([corner, corner + 200 * along]), color=INK)
label(ax, (43, 168.5), "z₀ = z₁", ha="left")
label(ax, (35, 218), "z₀ = z₂")
label(ax, (58.8, 213.5), "z₁ = z₂")
plt.show()
