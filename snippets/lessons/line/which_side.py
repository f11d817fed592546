"""One point, one model.

Output:
    1
"""

w1, w2, b = 3, 1, -2
x1, x2 = 1, 1

z = w1 * x1 + w2 * x2 + b
print(1 if z >= 0 else 0)
