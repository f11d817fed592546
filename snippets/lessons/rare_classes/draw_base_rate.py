"""Carry a model to a clinic with another base rate.

Output:
    b -3.17  mean p 0.13
    b -0.84  mean p 0.32
"""

from boundaries import logit, show, sigmoid
from boundaries.data import clusters

w, b = [1.42, 1.39], -3.17  # the fit at k = 1
old, new = 0.04, 0.3

X, y = clusters(200, share=new, seed=1)
b_new = float(b + logit(new) - logit(old))

for bias in [b, b_new]:
    mean = sigmoid(X @ w + bias).mean()
    print(f"b {bias:5.2f}  mean p {mean:.2f}")
show(X, y, (w, b_new))
