"""Fit one two-class model per species, and let them vote.

Output:
    claimed by 0: 7 birds
    claimed by 1: 324 birds
    claimed by 2: 11 birds
    top score wins: accuracy 0.956
"""

import numpy as np

from boundaries import fit, score
from boundaries.data import penguins

X, y = penguins()
models = [fit(X, y == k) for k in range(3)]
z = np.column_stack([score(X, w, b) for w, b in models])

claims = (z >= 0).sum(axis=1)
tally = np.bincount(claims)
for count, birds in enumerate(tally):
    print(f"claimed by {count}: {birds} birds")

share = np.mean(z.argmax(axis=1) == y)
print(f"top score wins: accuracy {share:.3f}")
