"""One point's signed distance.

Output:
    -2.0
"""

from boundaries import distance

d = distance((1, 4), w=[3, -4], b=3)
print(d)
