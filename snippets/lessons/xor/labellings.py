"""Which labellings of the four corners can a line produce?

Output:
    found: 14
    missing: (0, 0, 1, 1)
    missing: (1, 1, 0, 0)
"""

from itertools import product

from boundaries import predict

corners = [(0, 0), (1, 1), (0, 1), (1, 0)]
weights = product([-1, 0, 1], repeat=2)
biases = [-1.5, -0.5, 0.5, 1.5]
found = {
    tuple(predict(corners, w, b).tolist()): (w, b)
    for w, b in product(weights, biases)
}

print("found:", len(found))
for labels in product([0, 1], repeat=4):
    if labels not in found:
        print("missing:", labels)
