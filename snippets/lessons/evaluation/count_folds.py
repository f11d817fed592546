"""How much each round fits on, and how often one row takes part.

Output:
    9 3
"""

from boundaries import folds

rounds = folds(rows=12, k=4, seed=0)
first_train, first_held = rounds[0]

size = len(first_train)
turns = 0
for train, _ in rounds:
    if 0 in train:
        turns += 1
print(size, turns)
