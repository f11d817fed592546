"""Train on classes that touch at one value, then add a penalty.

Output:
    wrong:   20 steps, w = 1.56
    wrong:  200 steps, w = 3.84
    wrong: 2000 steps, w = 6.20
    right: penalty 1,  w = 0.67
"""

from boundaries import fit, gradient_descent

x, y = [0, 1, 1, 2], [0, 0, 1, 1]

rate = 1
path = gradient_descent(x, y, rate, steps=2000)
for steps in [20, 200, 2000]:
    w, b = path[steps]
    weight = f"w = {w[0]:.2f}"
    print(f"wrong: {steps:4} steps, {weight}")

w, b = fit(x, y, penalty=1)
print(f"right: penalty 1,  w = {w[0]:.2f}")
