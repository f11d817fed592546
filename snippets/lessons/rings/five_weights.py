"""Try three shapes on the ring, by changing only the weights.

Output:
    circle    accuracy=1.00
    ellipse   accuracy=0.89
    parabola  accuracy=0.17
"""

from boundaries import (
    accuracy,
    polynomial_features,
    predict,
)
from boundaries.data import ring

X, y = ring()
features = polynomial_features(X, degree=2)

# Each model is (w, b). The weights belong to
# x1, x2, x1**2, x1 * x2 and x2**2.
models = {
    "circle": ([0, 0, -1, 0, -1], 1),
    "ellipse": ([0, 0, -1, 0, -4], 1),
    "parabola": ([0, 1, 1, 0, 0], -1),
}

for name, (w, b) in models.items():
    share = accuracy(y, predict(features, w, b))
    print(f"{name:8}  accuracy={share:.2f}")
