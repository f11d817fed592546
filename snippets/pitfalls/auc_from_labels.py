"""The AUC of predicted classes, and of probabilities.

Output:
    wrong: 0.75 from [0 0 0 1]
    right: 1.00 from [0.1 0.2 0.3 0.9]
"""

import numpy as np

from boundaries import auc

y = [0, 0, 1, 1]
p = np.array([0.1, 0.2, 0.3, 0.9])
predicted = (p >= 0.5).astype(int)

wrong = auc(y, predicted)
right = auc(y, p)

print(f"wrong: {wrong:.2f} from {predicted}")
print(f"right: {right:.2f} from {p}")
