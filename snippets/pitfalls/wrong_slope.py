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

for name, x2 in [("wrong", wrong), ("right", right)]:
    z = score([x1, x2], [w1, w2], b)
    print(f"{name}: ({x1}, {x2:.0f}) scores {z:.0f}")
