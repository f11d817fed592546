"""The five smallest margins among last year's applicants.

Output:
    (4, 5)  y=1  margin=-0.71
    (8, 3)  y=0  margin=-0.71
    (5, 5)  y=1  margin= 0.00
    (2, 7)  y=0  margin= 0.71
    (6, 3)  y=0  margin= 0.71
"""

import numpy as np

from boundaries import margin
from boundaries.data import admissions

X, y = admissions()
margins = margin(X, y, w=[1, 1], b=-10)

order = np.argsort(margins, kind="stable")
for i in order[:5]:
    x1, x2 = X[i]
    print(f"({x1:.0f}, {x2:.0f})", end="  ")
    print(f"y={y[i]}  margin={margins[i]:5.2f}")
