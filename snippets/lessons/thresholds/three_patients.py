"""Precision can fall as t rises, and can be undefined.

Output:
       t  recall  precision
    0.55    1.00       0.67
    0.65    0.50       0.50
    0.75    0.00       0.00
    0.85    0.00  undefined
"""

import numpy as np

from boundaries import precision, recall

y = [1, 1, 0]
p = np.array([0.6, 0.7, 0.8])

print("   t  recall  precision")
for t in [0.55, 0.65, 0.75, 0.85]:
    flags = p >= t
    share = precision(y, flags)
    text = f"{share:.2f}"
    if np.isnan(share):
        text = "undefined"
    found = recall(y, flags)
    print(f"{t}  {found:6.2f}  {text:>9}")
