"""The textbook formula fails on a very negative score.

Output:
    z= -709  0.000     safe=0.000
    z= -710  overflow  safe=0.000
    z=-1000  overflow  safe=0.000
"""

import math

from boundaries import sigmoid

for z in [-709, -710, -1000]:
    try:
        p = 1 / (1 + math.exp(-z))
        textbook = f"{p:.3f}"
    except OverflowError:
        textbook = "overflow"
    safe = f"safe={sigmoid(z):.3f}"
    print(f"z={z:5}  {textbook:8}  {safe}")
