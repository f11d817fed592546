"""Try a grid of models, and draw the likeliest.

Output:
    w=1.25  b=-5.625
    likelihood: 0.0818
"""

import numpy as np

from boundaries import show, sigmoid

x = np.array([1, 2, 3, 4, 5, 6, 7, 8])
y = np.array([0, 0, 0, 1, 0, 1, 1, 1])

tried = []
# arange is like range, with fractions.
for w in np.arange(0, 3, 0.25):
    for b in np.arange(-10, 0, 0.125):
        p = sigmoid(w * x + b)
        given = np.where(y == 1, p, 1 - p)
        tried.append((given.prod(), w, b))

# max goes by the first item, the likelihood.
top, w, b = max(tried)
print(f"w={w}  b={b}")
print(f"likelihood: {top:.4f}")
show(x, y, lambda x: w * x + b)
