"""Turn each threshold into a cut-off score, then a boundary.

Output:
    t=0.2  z=-1.386  x= 3.23
    t=0.5  z= 0.000  x= 6.00
    t=0.8  z= 1.386  x= 8.77
    t=0.9  z= 2.197  x=10.39
"""

from boundaries import logit

w, b = 0.5, -3

for t in [0.2, 0.5, 0.8, 0.9]:
    z = logit(t)
    x = (z - b) / w
    print(f"t={t}  z={z:6.3f}  x={x:5.2f}")
