"""Three species coded 0, 1 and 2, and then one-hot.

Output:
    true:  [0.2 0.8 0.4]
    wrong: [0.37 0.47 0.57]
    right: [0.2 0.8 0.4]
"""

import numpy as np

from boundaries import fit, one_hot, sigmoid

species = np.repeat(["cat", "dog", "eel"], 5)
y = [1, 0, 0, 0, 0]  # cats
y += [1, 1, 1, 1, 0]  # dogs
y += [1, 1, 0, 0, 0]  # eels

codes = np.repeat([[0], [1], [2]], 5, axis=0)
columns = one_hot(species)
tables = {"wrong": codes, "right": columns}

shares = np.reshape(y, (3, 5)).mean(axis=1)
print("true: ", shares)
for name, X in tables.items():
    w, b = fit(X, y)
    one_of_each = X[::5]
    p = sigmoid(one_of_each @ w + b)
    print(f"{name}:", p.round(2))
