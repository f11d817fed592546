"""The precision of a good test for a rare illness.

Output:
    0.1
"""

ill, healthy = 100, 8100
sensitivity, specificity = 0.9, 0.9

tp = sensitivity * ill
fp = (1 - specificity) * healthy
share = tp / (tp + fp)
print(round(share, 2))
