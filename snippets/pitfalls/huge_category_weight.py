"""The weight of a level that has no row of class 1.

Output:
    wrong: hardly a penalty, w = -13.0
    right: merged with dog,  w = -1.8
    right: penalty 1,        w = -0.7
"""

import numpy as np

from boundaries import fit

pet = np.repeat(["cat", "dog", "eel"], [4, 4, 2])
y = [0, 1, 1, 1, 0, 0, 1, 1, 0, 0]
X = np.column_stack([pet == "dog", pet == "eel"])

loose = fit(X, y, penalty=1e-6).w[1]
held = fit(X, y, penalty=1).w[1]
merged = fit(pet != "cat", y).w[0]

print(f"wrong: hardly a penalty, w = {loose:.1f}")
print(f"right: merged with dog,  w = {merged:.1f}")
print(f"right: penalty 1,        w = {held:.1f}")
