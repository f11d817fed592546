"""The textbook formula fails on a very negative score.

Output:
        z  textbook  library
     -709  0.000     0.000
     -710  overflow  0.000
    -1000  overflow  0.000
"""

import math

from boundaries import sigmoid

print("    z  textbook  library")
for z in [-709, -710, -1000]:
    try:
        p = 1 / (1 + math.exp(-z))
        textbook = f"{p:.3f}"
    except OverflowError:
        textbook = "overflow"
    safe = sigmoid(z)
    print(f"{z:5}  {textbook:8}  {safe:.3f}")
