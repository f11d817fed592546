"""Ask about a perimeter far beyond any that was measured.

Output:
    wrong: p = 1.000
    right: 5000 is outside 50 to 251
"""

from boundaries import fit, sigmoid
from boundaries.data import breast_cancer_pair

X, y = breast_cancer_pair()
perimeter = X[:, 1]
low, high = perimeter.min(), perimeter.max()
w, b = fit(perimeter, y)

new = 5000
p = sigmoid(w[0] * new + b)

print(f"wrong: p = {p:.3f}")
if not low <= new <= high:
    seen = f"{low:.0f} to {high:.0f}"
    print(f"right: {new} is outside {seen}")
