"""Test six patients again and again, with a little noise.

Output:
    thin  margin=0.07  accuracy=0.80
    wide  margin=0.53  accuracy=0.97
"""

import numpy as np
from numpy.random import RandomState

from boundaries import accuracy, margin, predict

healthy = [[0.5, 1.5], [1.0, 1.0], [1.5, 0.5]]
ill = [[3.0, 0.5], [2.0, 2.0], [1.0, 2.5]]
X = np.array(healthy + ill)
y = [0, 0, 0, 1, 1, 1]
w = [1, 1]
biases = {"thin": -2.1, "wide": -2.75}
spread, repeats = 0.3, 2000

copies = np.tile(X, (repeats, 1))
labels = np.tile(y, repeats)
noisy = RandomState(0).normal(copies, spread)

for name, b in biases.items():
    least = margin(X, y, w, b).min()
    predicted = predict(noisy, w, b)
    share = accuracy(labels, predicted)
    print(f"{name}  margin={least:.2f}", end="")
    print(f"  accuracy={share:.2f}")
