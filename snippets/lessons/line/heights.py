"""Find points on the boundary, and check that they score zero.

Output:
    x1=0  x2=2  z=0
    x1=2  x2=1  z=0
    x1=4  x2=0  z=0
"""

from boundaries import boundary_x2, score

w, b = [1, 2], -4

for x1 in [0, 2, 4]:
    x2 = float(boundary_x2(w, b, x1))
    z = score([x1, x2], w, b)
    print(f"x1={x1}  x2={x2:.0f}  z={z:.0f}")
