"""Score four applicants, one at a time.

Output:
    (7, 6)  z= 3  p=0.9526  admit
    (3, 4)  z=-3  p=0.0474  reject
    (9, 9)  z= 8  p=0.9997  admit
    (5, 5)  z= 0  p=0.5000  admit
"""

from boundaries import sigmoid

w1, w2, b = 1, 1, -10
applicants = [(7, 6), (3, 4), (9, 9), (5, 5)]

for x1, x2 in applicants:
    z = w1 * x1 + w2 * x2 + b
    p = sigmoid(z)
    verdict = "admit" if z >= 0 else "reject"
    print(f"({x1}, {x2})  z={z:2}", end="  ")
    print(f"p={p:.4f}  {verdict}")
