"""Choose among three classes when none is likelier than not.

Output:
    p = [0.367 0.332 0.301]
    wrong: classes []
    right: class 0
"""

import numpy as np

from boundaries import softmax

p = softmax([0.2, 0.1, 0])
reach_half = np.flatnonzero(p >= 0.5)

print("p =", p.round(3))
print("wrong: classes", reach_half)
print("right: class", p.argmax())
