"""The likelihood of three outcomes.

Output:
    0.1
"""

import numpy as np

y = np.array([1, 0, 0])
p = np.array([0.5, 0.2, 0.75])

given = np.where(y == 1, p, 1 - p)
likelihood = given.prod()
print(round(likelihood, 3))
