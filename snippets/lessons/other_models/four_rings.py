"""Four models of the same ring."""

import matplotlib.pyplot as plt

from lessons.other_models.contest import four_models, share_right
from lessons.other_models.panel import draw_model
from lessons.other_models.patterns import SEED, sample

(X, y), held = sample("Ring", SEED)
names = ["Plain line", "Widest margin", "Neighbours", "Tree"]
for name, z_of in zip(names, four_models(X, y, "mid"), strict=True):
    draw_model(X, y, z_of, f"{name}: {share_right(z_of, *held):.0%}")
plt.show()
