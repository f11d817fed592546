"""Exercise: compare two margins of error.

Output:
    3
"""

from math import sqrt

first = 1.96 * sqrt(0.9 * 0.1 / 200)
second = 1.96 * sqrt(0.9 * 0.1 / 1800)
ratio = round(first / second)
print(ratio)
