"""Give the model the species, as two columns of 0s and 1s.

Output:
    an Adelie: [39.1, 3.75, 0.0, 0.0]
    a Gentoo:  [45.0, 5.05, 0.0, 1.0]
    w = [0.64, 7.06, -6.99, -15.1]
    b = -50.78, accuracy 0.892
"""

import numpy as np

from boundaries import (
    accuracy,
    fit,
    one_hot,
    predict,
)
from lessons.columns.complete_rows import (
    birds,
    mass,
    y,
)

sizes = np.c_[birds["bill_length"], mass]
X = np.c_[sizes, one_hot(birds["species"])]
w, b = fit(X, y)
share = accuracy(y, predict(X, w, b))

print("an Adelie:", X[0].tolist())
print("a Gentoo: ", X[200].tolist())
print("w =", w.round(2).tolist())
print(f"b = {b:.2f}, accuracy {share:.3f}")
