"""Which labellings of the four corners can a line produce?

Output:
    labellings found: 14
    XOR: False
    XOR swapped: False
"""

from boundaries import predict

corners = [(0, 0), (1, 1), (0, 1), (1, 0)]
weights = [-1, 0, 1]
biases = [-1.5, -0.5, 0.5, 1.5]

found = set()
for w1 in weights:
    for w2 in weights:
        w = [w1, w2]
        for b in biases:
            classes = predict(corners, w, b)
            found.add(tuple(classes))

count = len(found)
print("labellings found:", count)
print("XOR:", (0, 0, 1, 1) in found)
print("XOR swapped:", (1, 1, 0, 0) in found)
