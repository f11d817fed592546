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
    reach = sqrt(k * spread) / (n + k)
    return [middle - reach, middle + reach]


for right, n in [(80, 100), (20, 20)]:
    low, high = wilson(right, n)
    print(f"{right}/{n}:", end=" ")
    print(f"{low:.2f} to {high:.2f}")
