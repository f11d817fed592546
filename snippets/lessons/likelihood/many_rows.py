"""A product vanishes, where a sum of logarithms does not.

Output:
    rows   product  sum of ln  log loss
       8     0.077       -2.6     0.321
      80     7e-12      -25.7     0.321
     800  2.9e-112     -256.8     0.321
    8000         0    -2568.3     0.321
"""

import numpy as np

from lessons.likelihood.eight_learners import (
    given,
)

print("rows   product  sum of ln  log loss")
for copies in [1, 10, 100, 1000]:
    many = np.tile(given, copies)
    n = len(many)
    product = many.prod()
    total = np.log(many).sum()
    loss = -total / n
    print(f"{n:4} {product:9.2g}", end=" ")
    print(f"{total:10.1f} {loss:9.3f}")
