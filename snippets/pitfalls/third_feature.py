"""Judge one applicant against two slices of a three-exam model.

Output:
    wrong: at x3 = 0, class 0
           the line is x1 + x2 = 15
    right: at x3 = 9, class 1
           the line is x1 + x2 = 6
"""

w1, w2, w3, b = 1, 1, 1, -15
x1, x2, x3 = 4, 5, 9

for name, held in [("wrong", 0), ("right", x3)]:
    slice_b = b + w3 * held
    z = w1 * x1 + w2 * x2 + slice_b
    verdict = f"class {int(z >= 0)}"
    line = f"x1 + x2 = {-slice_b}"
    print(f"{name}: at x3 = {held}, {verdict}")
    print(f"       the line is {line}")
