"""An unclaimed bird, and one that is claimed twice.

Output:
    0 1
    2 2
"""

import numpy as np

first = [-4, -1, -2]
second = [0.3, -5, 3]

for z in np.array([first, second]):
    print((z >= 0).sum(), z.argmax())
