"""Learn the admissions line by gradient descent.

Output:
    step   loss      b
       0  0.693   0.00
      10  0.639  -0.11
     100  0.540  -1.04
    1000  0.307  -5.31
"""

from boundaries import (
    gradient_descent,
    log_loss,
    score,
)
from boundaries.data import admissions

X, y = admissions()
rate, steps = 0.1, 1000
path = gradient_descent(X, y, rate, steps)

print("step   loss      b")
for step in [0, 10, 100, 1000]:
    w, b = path[step]
    loss = log_loss(y, score(X, w, b))
    print(f"{step:4}  {loss:.3f}  {b:5.2f}")
