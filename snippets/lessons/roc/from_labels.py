"""Predicted classes throw away the order that the AUC needs.

Output:
    from probabilities: 1.00
    from classes:       0.75
"""

import numpy as np

from boundaries import auc

y = [0, 0, 1, 1]
p = np.array([0.1, 0.2, 0.3, 0.9])
predicted = (p >= 0.5).astype(int)

print(f"from probabilities: {auc(y, p):.2f}")
print(f"from classes:       {auc(y, predicted):.2f}")
