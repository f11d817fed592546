"""Judge a model that always answers class 0.

Output:
    wrong measure: accuracy 0.99
    right measure: recall   0.00
"""

from boundaries import accuracy, recall

y = [1] + [0] * 99
predicted = [0] * 100

share = accuracy(y, predicted)
found = recall(y, predicted)

print(f"wrong measure: accuracy {share:.2f}")
print(f"right measure: recall   {found:.2f}")
