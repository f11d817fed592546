"""Set the test rows aside, then standardise by the training rows.

Output:
    training:  455 rows
    test:      114 rows
    mean:      [0.114, 107.103]
    deviation: [0.065, 33.338]
    row 1:     [0.186, 158.8]
    scaled:    [1.1, 1.55]
"""

from boundaries import split, standardise
from boundaries.data import breast_cancer_pair

X, y = breast_cancer_pair()
train, test = split(
    len(y),
    held_out=114,
    seed=42,
)
scaled = standardise(X, like=X[train])

mean = X[train].mean(axis=0)
deviation = X[train].std(axis=0)
print("training: ", len(train), "rows")
print("test:     ", len(test), "rows")
print("mean:     ", mean.round(3).tolist())
print("deviation:", deviation.round(3).tolist())
print("row 1:    ", X[1].tolist())
print("scaled:   ", scaled[1].round(2).tolist())
