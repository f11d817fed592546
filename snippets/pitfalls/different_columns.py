"""Code new rows that have no cat among them.

Output:
    a dog in training: [1. 0.]
    wrong: a new dog   [0.]
    right: a new dog   [1. 0.]
"""

from boundaries import one_hot

train = ["cat", "dog", "eel"]
new = ["dog", "eel"]

wrong = one_hot(new)
right = one_hot(new, like=train)

print("a dog in training:", one_hot(train)[1])
print("wrong: a new dog  ", wrong[0])
print("right: a new dog  ", right[0])
