"""Add the product of the features as a third column.

Output:
    x1 x2 x1*x2     z  y
     0  0     0  -0.5  0
     1  1     1  -0.5  0
     0  1     0   0.5  1
     1  0     0   0.5  1
    accuracy: 1.0
"""

import numpy as np

from boundaries import accuracy, predict, score
from boundaries.data import xor

X, y = xor()
both = X[:, 0] * X[:, 1]
features = np.column_stack([X, both])
w, b = [1, 1, -2], -0.5

print("x1 x2 x1*x2     z  y")
for i, row in enumerate(features):
    x1, x2, x3 = row.astype(int)
    z = score(row, w, b)
    print(f"{x1:2} {x2:2} {x3:5}", end=" ")
    print(f"{z:5.1f} {y[i]:2}")

predicted = predict(features, w, b)
print("accuracy:", accuracy(y, predicted))
