"""Flipper length's weight for "male", alone and beside body mass.

Output:
    flipper alone:   w = +0.038
    beside the mass: w = -0.093
    correlation:     r = 0.87
"""

import numpy as np

from boundaries import fit
from boundaries.data import penguin_table

birds = penguin_table()
known = birds["sex"] != ""
y = birds["sex"][known] == "male"
flipper = birds["flipper_length"][known]
mass = birds["body_mass"][known]
both = np.column_stack([flipper, mass])

alone = fit(flipper, y).w[0]
beside = fit(both, y).w[0]
r = np.corrcoef(flipper, mass)[0, 1]

print(f"flipper alone:   w = {alone:+.3f}")
print(f"beside the mass: w = {beside:+.3f}")
print(f"correlation:     r = {r:.2f}")
