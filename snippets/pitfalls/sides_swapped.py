"""Classify a point by its height, then by its score.

Output:
    wrong: below the line, so class 0
    right: z = 2, so class 1
"""

from boundaries import boundary_x2, score

w, b = [-1, -1], 2
x1, x2 = 0, 0

above = x2 >= boundary_x2(w, b, x1)
z = score([x1, x2], w, b)
wrong, right = int(above), int(z >= 0)

print("wrong: below the line, so class", wrong)
print(f"right: z = {z:.0f}, so class", right)
