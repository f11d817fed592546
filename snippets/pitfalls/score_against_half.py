"""Compare a score with the wrong cut-off, then the right one.

Output:
    z = 0.3, p = 0.574
    wrong: z >= 0.5 gives class 0
    right: z >= 0   gives class 1
    right: p >= 0.5 gives class 1
"""

from boundaries import sigmoid

z = 0.3
p = float(sigmoid(z))

print(f"z = {z}, p = {p:.3f}")
rules = {
    "wrong: z >= 0.5": z >= 0.5,
    "right: z >= 0": z >= 0,
    "right: p >= 0.5": p >= 0.5,
}
for rule, met in rules.items():
    print(f"{rule:15} gives class {int(met)}")
