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
        textbook = f"{1 / (1 + math.exp(-z)):.3f}"
    except OverflowError:
        textbook = "overflow"
    print(f"z={z:5}  {textbook:8}  safe={sigmoid(z):.3f}")
