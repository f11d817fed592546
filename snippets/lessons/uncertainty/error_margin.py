"""The margin of error of one accuracy, on more and more rows.

Output:
      100 rows: 0.8 +/- 0.078
      400 rows: 0.8 +/- 0.039
    10000 rows: 0.8 +/- 0.008
"""

from math import sqrt


def margin_of_error(a: float, n: int) -> float:
    return 1.96 * sqrt(a * (1 - a) / n)


a = 0.8
for n in [100, 400, 10000]:
    m = margin_of_error(a, n)
    print(f"{n:5} rows: {a} +/- {m:.3f}")
