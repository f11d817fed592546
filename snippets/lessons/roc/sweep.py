"""Lower the cut past six patients, one at a time.

Output:
    cut   FPR   TPR
    inf  0.00  0.00
      3  0.00  0.33
      2  0.00  0.67
      1  0.33  0.67
     -1  0.33  1.00
     -2  0.67  1.00
     -3  1.00  1.00
"""

import numpy as np

from boundaries import roc_curve

y = np.array([1, 1, 0, 1, 0, 0])
z = np.array([3, 2, 1, -1, -2, -3])
fpr, tpr, cuts = roc_curve(y, z)

print("cut   FPR   TPR")
for i, cut in enumerate(cuts):
    rates = f"{fpr[i]:.2f}  {tpr[i]:.2f}"
    print(f"{cut:3.0f}  {rates}")
