"""Find points on the boundary, and check that they score zero.

Output:
    x1=0  x2=2  z=0
    x1=2  x2=1  z=0
    x1=4  x2=0  z=0
"""

w1, w2, b = 1, 2, -4

for x1 in [0, 2, 4]:
    x2 = 2 - x1 / 2
    z = w1 * x1 + w2 * x2 + b
    print(f"x1={x1}  x2={x2:.0f}  z={z:.0f}")
