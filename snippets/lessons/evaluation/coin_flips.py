"""A leak makes random columns seem to predict coin flips."""

import matplotlib.pyplot as plt
import numpy as np

from boundaries import accuracy, fit, predict, split
from boundaries.plot import GREY, INK, PANEL, VIOLET, chart, label
from lessons.evaluation.no_peeking import best_two

TABLES, SHAPE = 150, (50, 1000)


def trial(seed: int, leak: bool) -> float:
    """The test accuracy on one made-up table with nothing to learn."""
    rng = np.random.default_rng(seed)
    X, y = rng.normal(size=SHAPE), rng.integers(2, size=SHAPE[0])
    train, test = split(len(y), held_out=10, seed=seed)
    columns = best_two(X, y) if leak else best_two(X[train], y[train])
    pair = X[:, columns]
    w, b = fit(pair[train], y[train], penalty=1)
    return accuracy(y[test], predict(pair[test], w, b))


leaky = [trial(seed, leak=True) for seed in range(TABLES)]
sealed = [trial(seed, leak=False) for seed in range(TABLES)]
leaky_mean, sealed_mean = np.mean(leaky), np.mean(sealed)

for title, shares, colour in [
    ("chosen on all rows", leaky, VIOLET),
    ("chosen on training rows", sealed, GREY),
]:
    ax = chart(
        "test accuracy", "number of tables", title, (PANEL[0], 2.5)
    )
    values, counts = np.unique(shares, return_counts=True)
    ax.bar(values, counts, width=0.08, color=colour)
    ax.set(xlim=(-0.06, 1.06), ylim=(0, 65), xticks=[0, 0.5, 1])
    mean = float(np.mean(shares))
    ax.plot([mean, mean], [0, 54], color=INK, lw=1.3, ls="dashed")
    label(ax, (mean, 54), f"mean {mean:.2f}", shift=(0, 8))
plt.show()
