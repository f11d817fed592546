"""The p-value of a weight, from its standard error.

Output:
    weight  error  p-value
     0.100    0.1    0.317
    -0.100    0.1    0.317
     0.196    0.1    0.050
     0.300    0.1    0.003
"""

from math import erfc, sqrt


def p_value(w: float, error: float) -> float:
    # The area of both tails of the bell.
    return erfc(abs(w / error) / sqrt(2))


error = 0.1
print("weight  error  p-value")
for w in [0.1, -0.1, 0.196, 0.3]:
    p = p_value(w, error)
    print(f"{w:6.3f} {error:6} {p:8.3f}")
