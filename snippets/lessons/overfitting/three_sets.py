"""Deal the rows into training, validation and test sets.

Output:
    training:   60
    validation: 200
    test:       200
"""

from boundaries import split
from boundaries.data import moons

X, y = moons(rows=460, noise=0.3, seed=45)

rest, test = split(len(y), held_out=200, seed=0)
left = len(rest)
kept, held = split(left, held_out=200, seed=1)
# kept and held are positions within rest.
train, validation = rest[kept], rest[held]

print("training:  ", len(train))
print("validation:", len(validation))
print("test:      ", len(test))
