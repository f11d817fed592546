"""Classify three applicants, the last a tie, by both rules.

Output:
    scores:               [ 3 -3  0]
    scikit-learn, z > 0:  [1 0 0]
    this course, z >= 0:  [1 0 1]
"""

from boundaries import score

X = [[7, 6], [3, 4], [5, 5]]
z = score(X, w=[1, 1], b=-10)
theirs = (z > 0).astype(int)
ours = (z >= 0).astype(int)

print("scores:              ", z.astype(int))
print("scikit-learn, z > 0: ", theirs)
print("this course, z >= 0: ", ours)
