"""Find a boundary whose second weight is zero.

Output:
    wrong: ZeroDivisionError
    right: the vertical line x1 = 2.0
"""

w1, w2, b = 1, 0, -2
x1 = 0

try:
    print("x2 =", -(b + w1 * x1) / w2)
except ZeroDivisionError:
    print("wrong: ZeroDivisionError")

print("right: the vertical line x1 =", -b / w1)
