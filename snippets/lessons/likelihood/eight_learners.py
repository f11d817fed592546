"""The probability that one model gives to what happened.

Output:
    [0.97 0.92 0.82 0.38 0.38 0.82 0.92 0.97]
    likelihood: 0.0767
"""

import numpy as np

from boundaries import sigmoid

x = np.array([1, 2, 3, 4, 5, 6, 7, 8])
y = np.array([0, 0, 0, 1, 0, 1, 1, 1])
w, b = 1, -4.5

p = sigmoid(w * x + b)
given = np.where(y == 1, p, 1 - p)
print(given.round(2))
print(f"likelihood: {given.prod():.4f}")
