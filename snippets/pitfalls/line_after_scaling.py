"""Carry a boundary from standardised units back to raw ones.

Output:
    wrong: x = 1
    right: x = 12
"""

mean, deviation = 10, 2
w, b = 1, -1  # fitted to (x - mean) / deviation

raw_w = w / deviation
raw_b = b - raw_w * mean

wrong = -b / w
right = -raw_b / raw_w

print(f"wrong: x = {wrong:.0f}")
print(f"right: x = {right:.0f}")
