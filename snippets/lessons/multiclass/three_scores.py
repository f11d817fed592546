"""Turn three scores into three probabilities.

Output:
    by hand:  [0.367 0.332 0.301]
    softmax:  [0.367 0.332 0.301]
    z + 1000: [0.367 0.332 0.301]
    class:    0
"""

import numpy as np

from boundaries import softmax

z = np.array([0.2, 0.1, 0.0])
p = np.exp(z) / np.exp(z).sum()

print("by hand: ", p.round(3))
print("softmax: ", softmax(z).round(3))
print("z + 1000:", softmax(z + 1000).round(3))
print("class:   ", p.argmax())
