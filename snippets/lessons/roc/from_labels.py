"""Predicted classes throw away the order that the AUC needs.

Output:
    from scores:  1.00
    from classes: 0.75
"""

import numpy as np

from boundaries import auc

y = [0, 0, 1, 1]
z = np.array([-3, -2, -1, 2])
predicted = (z >= 0).astype(int)

print(f"from scores:  {auc(y, z):.2f}")
print(f"from classes: {auc(y, predicted):.2f}")
