"""Compare a score with the wrong cut-off, then the right one.

Output:
    z = 0.3, p = 0.574
    wrong: z >= 0.5 gives class 0
    right: z >= 0   gives class 1
    right: p >= 0.5 gives class 1
"""

from boundaries import sigmoid

z = 0.3
p = sigmoid(z)

print(f"z = {z}, p = {p:.3f}")
print("wrong: z >= 0.5 gives class", int(z >= 0.5))
print("right: z >= 0   gives class", int(z >= 0))
print("right: p >= 0.5 gives class", int(p >= 0.5))
