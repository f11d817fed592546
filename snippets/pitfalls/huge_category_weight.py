"""The weight of a level that has no row of class 1.

Output:
    wrong: hardly a penalty, w = -13.0
    right: merged with dog,  w = -1.8
    right: penalty 1,        w = -0.7
"""

import numpy as np

from boundaries import fit

kinds = ["cat", "dog", "eel"]
pet = np.repeat(kinds, [4, 4, 2])
y = [0, 1, 1, 1, 0, 0, 1, 1, 0, 0]
dog, eel = pet == "dog", pet == "eel"
X = np.column_stack([dog, eel])

loose = fit(X, y, penalty=1e-6).w[1]
penalised = fit(X, y, penalty=1).w[1]
merged = fit(pet != "cat", y).w[0]

weights = {
    "wrong: hardly a penalty,": loose,
    "right: merged with dog,": merged,
    "right: penalty 1,": penalised,
}
for name, w in weights.items():
    print(f"{name:24} w = {w:.1f}")
