"""Find a point on the boundary for a threshold of 0.8.

Output:
    wrong: at x2=5.000, p=0.5
    right: at x2=6.386, p=0.8
"""

from boundaries import logit, score, sigmoid

w1, w2, b = 1, 1, -10
x1, t = 5, 0.8
cut = float(logit(t))

wrong = -(b + w1 * x1) / w2
right = (cut - b - w1 * x1) / w2
heights = {"wrong": wrong, "right": right}

for name, x2 in heights.items():
    z = score([x1, x2], [w1, w2], b)
    p = sigmoid(z)
    print(f"{name}: at x2={x2:.3f}, p={p:.1f}")
