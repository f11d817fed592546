"""Add an hour of study at a time, with sleep held at 6 hours.

Output:
    study      z      p   odds
        2   -1.4   0.20   0.25
        3   -0.6   0.35   0.55
        4    0.2   0.55   1.22
        5    1.0   0.73   2.72
        6    1.8   0.86   6.05
        7    2.6   0.93  13.46
"""

from boundaries import score, sigmoid

w, b = [0.8, 0.5], -6
sleep = 6

print("study      z      p   odds")
for study in range(2, 8):
    z = score([study, sleep], w, b)
    p = sigmoid(z)
    odds = p / (1 - p)
    print(f"{study:5} {z:6.1f}", end=" ")
    print(f"{p:6.2f} {odds:6.2f}")
