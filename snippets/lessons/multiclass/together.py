"""Fit all three species at once, with softmax regression.

Output:
    training accuracy 0.959
    true class 0: 146   3   2
    true class 1:   6  60   2
    true class 2:   0   1 122
    new bird: [0.35 0.19 0.46]
"""

import numpy as np

from boundaries import fit_softmax, score, softmax
from boundaries.data import penguins

X, y = penguins()
w, b = fit_softmax(X, y)
predicted = score(X, w, b).argmax(axis=1)
print(f"training accuracy {np.mean(predicted == y):.3f}")

for k in range(3):
    calls = np.bincount(predicted[y == k], minlength=3)
    print(f"true class {k}:", *(f"{n:3}" for n in calls))

bird = [45, 204]
p = softmax(score(bird, w, b))
print("new bird:", p.round(2))
