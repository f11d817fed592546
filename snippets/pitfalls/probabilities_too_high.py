"""Balance a rare class, and then correct the bias.

Output:
    share of class 1: 0.04
    wrong: mean p =   0.38
    right: mean p =   0.04
"""

import numpy as np

from boundaries import fit, sigmoid

y = np.repeat([0, 1], [4800, 200])
x = np.random.RandomState(0).normal(y)

k = 4800 / 200
w, b = fit(x, y, row_weights=np.where(y, k, 1))

share = y.mean()
wrong = sigmoid(w * x + b).mean()
right = sigmoid(w * x + b - np.log(k)).mean()

print(f"share of class 1: {share:.2f}")
print(f"wrong: mean p =   {wrong:.2f}")
print(f"right: mean p =   {right:.2f}")
