"""Test two formulas for the line: its points must score zero.

Output:
    wrong: (2, -1) scores -4
    right: (2, 1) scores 0
"""

from boundaries import score

w1, w2, b = 1, 2, -4
x1 = 2

wrong = (b + w1 * x1) / w2
right = -(b + w1 * x1) / w2
heights = {"wrong": wrong, "right": right}

for name, x2 in heights.items():
    z = score([x1, x2], [w1, w2], b)
    point = f"({x1}, {x2:.0f})"
    print(f"{name}: {point} scores {z:.0f}")
