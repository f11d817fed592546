"""Wilson's 95% interval for an accuracy.

Output:
    80/100: 0.71 to 0.87
    20/20: 0.84 to 1.00
"""

from math import sqrt


def wilson(right: int, n: int) -> list[float]:
    k = 1.96**2
    middle = (right + k / 2) / (n + k)
    spread = right * (n - right) / n + k / 4
    give = sqrt(k * spread) / (n + k)
    return [middle - give, middle + give]


for right, n in [(80, 100), (20, 20)]:
    low, high = wilson(right, n)
    interval = f"{low:.2f} to {high:.2f}"
    print(f"{right}/{n}: {interval}")
