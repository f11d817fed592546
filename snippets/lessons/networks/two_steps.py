"""Two steep units on one feature.

Output:
    -1 1 -1
"""

from math import tanh

for x in [0, 3, 6]:
    h1 = tanh(10 * (x - 2))
    h2 = tanh(10 * (4 - x))
    z = h1 + h2 - 1
    print(round(z), end=" ")
