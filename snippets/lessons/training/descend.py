"""Learn the admissions line by gradient descent.

Output:
    step    0  loss=0.693  b= 0.00
    step   10  loss=0.639  b=-0.11
    step  100  loss=0.540  b=-1.04
    step 1000  loss=0.307  b=-5.31
"""

from boundaries import gradient_descent, log_loss, score
from boundaries.data import admissions

X, y = admissions()
path = gradient_descent(X, y, rate=0.1, steps=1000)

for step in [0, 10, 100, 1000]:
    w, b = path[step]
    loss = log_loss(y, score(X, w, b))
    print(f"step {step:4}  loss={loss:.3f}  b={b:5.2f}")
