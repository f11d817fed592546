"""Two columns do the work of three.

Output:
    -3 4
"""

import numpy as np

price = np.array([10, 20, 30])
discount = np.array([0, 5, 2])
sale = price - discount
z = -1 * price + 2 * discount - 2 * sale

X = np.c_[price, discount]
w = np.linalg.lstsq(X, z)[0]
print(round(w[0]), round(w[1]))
