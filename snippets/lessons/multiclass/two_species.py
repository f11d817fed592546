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
gap_w, gap_b = w[:, 1] - w[:, 0], b[1] - b[0]
print(f"softmax  w={gap_w.round(3)}  b={gap_b:.3f}")

model = fit(X[kept], y[kept])
print(f"sigmoid  w={model.w.round(3)}  b={model.b:.3f}")
