"""Fit all three species at once, with softmax regression.

Output:
    training accuracy 0.959
    called:    Ade Chi Gen
    Adelie     146   3   2
    Chinstrap    6  60   2
    Gentoo       0   1 122
    new bird: [0.35 0.19 0.46]
"""

import numpy as np

from boundaries import (
    fit_softmax,
    score,
    softmax,
)
from boundaries.data import penguins

X, y = penguins()
w, b = fit_softmax(X, y)
predicted = score(X, w, b).argmax(axis=1)
share = np.mean(predicted == y)
print(f"training accuracy {share:.3f}")

names = ["Adelie", "Chinstrap", "Gentoo"]
print("called:    Ade Chi Gen")
for k, name in enumerate(names):
    calls = predicted[y == k]
    n = np.bincount(calls, minlength=3)
    counts = f"{n[0]:3} {n[1]:3} {n[2]:3}"
    print(f"{name:10} {counts}")

bird = [45, 204]
p = softmax(score(bird, w, b))
print("new bird:", p.round(2))
