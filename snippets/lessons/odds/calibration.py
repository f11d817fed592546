"""Do about 70% of the students who were given 0.7 pass?

Output:
    students  given  passed
         496   0.09    0.12
         315   0.29    0.28
         256   0.50    0.51
         279   0.70    0.73
         654   0.91    0.92
"""

from itertools import pairwise

from boundaries import (
    fit,
    score,
    sigmoid,
    split,
)
from lessons.odds.students import X, y

n = len(y)
train, held = split(n, held_out=2000, seed=0)
model = fit(X[train], y[train])
z = score(X[held], model.w, model.b)
p = sigmoid(z)
passed = y[held]
edges = [0, 0.2, 0.4, 0.6, 0.8, 1]

print("students  given  passed")
# 0 to 0.2, then 0.2 to 0.4, and so on.
for low, high in pairwise(edges):
    group = (low < p) & (p <= high)
    given = p[group].mean()
    seen = passed[group].mean()
    size = group.sum()
    print(f"{size:8} {given:6.2f} {seen:7.2f}")
