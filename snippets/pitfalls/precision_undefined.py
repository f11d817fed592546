"""Report precision when the threshold is above every p.

Output:
    wrong: 0.00
    right: undefined (0 flagged)
"""

import numpy as np

y = np.array([1, 1, 0])
p = np.array([0.6, 0.7, 0.8])

flagged = p >= 0.9
hits = y[flagged].sum()
count = int(flagged.sum())

wrong = hits / max(count, 1)
right = "undefined"
if count > 0:
    right = f"{hits / count:.2f}"

print(f"wrong: {wrong:.2f}")
print(f"right: {right} ({count} flagged)")
