"""With two classes, softmax regression is logistic regression.

Output:
    softmax  w=[ 1.245 -0.171]  b=-21.837
    sigmoid  w=[ 1.245 -0.171]  b=-21.837
"""

from boundaries import fit, fit_softmax
from boundaries.data import penguins

X, y = penguins()
kept = y < 2

w, b = fit_softmax(X[kept], y[kept])
lead_w = w[:, 1] - w[:, 0]
lead_b = b[1] - b[0]
model = fit(X[kept], y[kept])

lines = {
    "softmax": (lead_w, lead_b),
    "sigmoid": (model.w, model.b),
}
for name, (weights, bias) in lines.items():
    rounded = weights.round(3)
    print(f"{name}  w={rounded}  b={bias:.3f}")
