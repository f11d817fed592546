"""Ask the model about a student who is unlike any that it has seen.

Output:
    probability of passing: 0.9726
"""

import numpy as np

from boundaries import fit, score, show, sigmoid
from lessons.odds.students import X, y

rows, passed = X[:200], y[:200]
w, b = fit(rows, passed)

cleo = [0, 20]  # study, sleep
p = sigmoid(score(cleo, w, b))
print(f"probability of passing: {p:.4f}")

rows = np.vstack([rows, cleo])
passed = np.append(passed, 0)  # she fails
axes = "study", "sleep"
show(rows, passed, (w, b), axes=axes)
