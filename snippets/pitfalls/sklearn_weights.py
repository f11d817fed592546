"""Fit with scikit-learn's default penalty, and with none.

Output:
    like alpha=1, or C=1:
      w = 0.453
    like alpha=0, or C=np.inf:
      w = 0.908
"""

from boundaries import fit

x, y = [0, 1, 2, 3], [0, 1, 0, 1]

default = fit(x, y, penalty=1)
plain = fit(x, y)

print("like alpha=1, or C=1:")
print(f"  w = {default.w[0]:.3f}")
print("like alpha=0, or C=np.inf:")
print(f"  w = {plain.w[0]:.3f}")
