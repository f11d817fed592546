"""Three scores close to zero.

Output:
    0 1 1
"""

import math

w, b = 0.25, -1

for x in [3, 4, 5]:
    z = w * x + b
    p = 1 / (1 + math.exp(-z))
    print(1 if p >= 0.5 else 0, end=" ")
