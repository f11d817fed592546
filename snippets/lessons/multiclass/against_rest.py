"""Fit one two-class model per species, and let them vote.

Output:
    claims  birds
         0      7
         1    324
         2     11
    top score wins: accuracy 0.956
"""

import numpy as np

from boundaries import fit, score
from boundaries.data import penguins

X, y = penguins()
models = [fit(X, y == k) for k in range(3)]
scores = [score(X, w, b) for w, b in models]
z = np.column_stack(scores)

claims = (z >= 0).sum(axis=1)
tally = np.bincount(claims)
print("claims  birds")
for count, birds in enumerate(tally):
    print(f"{count:6} {birds:6}")

share = np.mean(z.argmax(axis=1) == y)
print(f"top score wins: accuracy {share:.3f}")
