"""Train on four points that a boundary separates.

Output:
    step     w   loss
      10  1.20  0.323
     100  3.39  0.091
    1000  7.35  0.013
    fit: no finite best fit
"""

from boundaries import (
    SeparationError,
    fit,
    gradient_descent,
    log_loss,
    score,
)

X, y = [[0], [1], [2], [3]], [0, 0, 1, 1]
rate, steps = 1, 1000
path = gradient_descent(X, y, rate, steps)

print("step     w   loss")
for step in [10, 100, 1000]:
    w, b = path[step]
    loss = log_loss(y, score(X, w, b))
    print(f"{step:4}  {w[0]:.2f}  {loss:.3f}")

try:
    fit(X, y)
except SeparationError:
    print("fit: no finite best fit")
