"""Fit with a column that follows from two others, and without.

Output:
    wrong: w = [-0.23  0.29 -0.37]
           z = [ 2.38  3.71 -0.02]
    right: w = [-0.6   0.66]
           z = [ 2.38  3.71 -0.02]
"""

import numpy as np

from boundaries import fit

price = np.array([4, 4, 8, 8, 8, 12, 12, 12])
discount = np.array([0, 2, 0, 2, 4, 0, 2, 4])
sale = price - discount
bought = [1, 1, 0, 1, 1, 0, 1, 0]

three = np.column_stack([price, discount, sale])
two = np.column_stack([price, discount])
tables = {"wrong": three, "right": two}

for name, X in tables.items():
    w, b = fit(X, bought)
    z = X @ w + b
    print(f"{name}: w =", w.round(2))
    print("       z =", z[:3].round(2))
