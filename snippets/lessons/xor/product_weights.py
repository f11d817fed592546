"""Three other weights for the interaction term.

Output:
    3 3 4
"""

corners = [(0, 0), (1, 1), (0, 1), (1, 0)]
tries = [-1, -1.5, -9]

for w3 in tries:
    right = 0
    for x1, x2 in corners:
        z = x1 + x2 + w3 * x1 * x2 - 0.5
        predicted = 1 if z >= 0 else 0
        label = 1 if x1 != x2 else 0
        if predicted == label:
            right += 1
    print(right, end=" ")
