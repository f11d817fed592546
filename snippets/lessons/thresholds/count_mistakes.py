"""The two kinds of mistake, among six patients.

Output:
    2 1
"""

import numpy as np

from boundaries import confusion_matrix

y = [0, 0, 0, 1, 1, 1]
p = np.array([0.1, 0.3, 0.4, 0.2, 0.4, 0.9])

flags = p >= 0.3
counts = confusion_matrix(y, flags)
(tn, fp), (fn, tp) = counts
print(fp, fn)
