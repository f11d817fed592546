"""Fit with scikit-learn's default penalty, and with none.

Output:
    like alpha=1 (C=1):      w = 0.453
    like alpha=0 (C=np.inf): w = 0.908
"""

from boundaries import fit

x, y = [0, 1, 2, 3], [0, 1, 0, 1]

default = fit(x, y, penalty=1)
plain = fit(x, y)

models = {
    "like alpha=1 (C=1):": default,
    "like alpha=0 (C=np.inf):": plain,
}
for name, model in models.items():
    print(f"{name:24} w = {model.w[0]:.3f}")
