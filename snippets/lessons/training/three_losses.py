"""The log loss of three points, by hand and from the library.

Output:
    given:    [0.9  0.5  0.01]
    losses:   [0.105 0.693 4.605]
    mean:     1.801
    log_loss: 1.801
"""

import numpy as np

from boundaries import log_loss, logit

y = np.array([1, 1, 0])
p = np.array([0.9, 0.5, 0.99])  # of class 1

# The probability given to each true class.
given = np.where(y == 1, p, 1 - p)
losses = -np.log(given)
print("given:   ", given.round(2))
print("losses:  ", losses.round(3))
print(f"mean:     {losses.mean():.3f}")

z = logit(p)
print(f"log_loss: {log_loss(y, z):.3f}")
