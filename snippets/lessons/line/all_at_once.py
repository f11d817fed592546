"""Classify twenty applicants at once, and count the right answers.

Output:
    predicted, then true:
    [1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 1]
    [1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0]
    accuracy: 0.9
"""

import numpy as np

from boundaries.data import admissions

X, y = admissions()
w, b = np.array([1, 1]), -10

z = X @ w + b
predicted = (z >= 0).astype(int)
right = predicted == y

print("predicted, then true:")
print(predicted)
print(y)
print("accuracy:", right.mean())
