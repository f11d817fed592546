"""Look for the threshold with the best precision.

Output:
    t = 0.6: precision 0.67
    t = 0.7: precision 0.50
    t = 0.8: precision 0.00
    wrong: assume the highest t, 0.8
    right: measure, and take 0.6
"""

import numpy as np

from boundaries import precision

y = [1, 1, 0]
p = np.array([0.6, 0.7, 0.8])
ts = [0.6, 0.7, 0.8]

shares = [precision(y, p >= t) for t in ts]
for t, share in zip(ts, shares, strict=True):
    print(f"t = {t}: precision {share:.2f}")

best = ts[np.argmax(shares)]
print("wrong: assume the highest t,", max(ts))
print("right: measure, and take", best)
