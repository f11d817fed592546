"""Find a boundary whose second weight is zero.

Output:
    wrong: ZeroDivisionError
    right: the vertical line x1 = 2
"""

w1, w2, b = 1, 0, -2
x1 = 0

try:
    print("x2 =", -(b + w1 * x1) / w2)
except ZeroDivisionError:
    print("wrong: ZeroDivisionError")

crossing = -b / w1
line = f"x1 = {crossing:.0f}"
print("right: the vertical line", line)
