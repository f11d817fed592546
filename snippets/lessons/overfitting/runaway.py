"""Train on four points that a boundary separates.

Output:
    step   10  w=1.20  loss=0.323
    step  100  w=3.39  loss=0.091
    step 1000  w=7.35  loss=0.013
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
path = gradient_descent(X, y, rate=1, steps=1000)

for step in [10, 100, 1000]:
    w, b = path[step]
    loss = log_loss(y, score(X, w, b))
    print(f"step {step:4}  w={w[0]:.2f}  loss={loss:.3f}")

try:
    fit(X, y)
except SeparationError:
    print("fit: no finite best fit")
