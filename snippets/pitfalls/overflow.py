"""Take the sigmoid of -1000 in three ways.

Output:
    wrong: the textbook way overflows
    wrong: so does the unused branch
    right: p = 0.0
"""

from math import exp

import numpy as np

z = -1000

try:
    print(1 / (1 + exp(-z)))
except OverflowError:
    print("wrong: the textbook way overflows")

try:
    print(np.where(z >= 0, exp(-z), exp(z)))
except OverflowError:
    print("wrong: so does the unused branch")

small = exp(-abs(z))  # never above 1
p = (1 if z >= 0 else small) / (1 + small)
print("right: p =", p)
