"""Choose on the validation rows, then test once.

Output:
    penalty     100      1   0.01   1e-6
    degree 1  0.820  0.850  0.850  0.850
    degree 3  0.815  0.880  0.880  0.875
    degree 5  0.805  0.885  0.895  0.805
    degree 9  0.805  0.885  0.885  0.810
    best degree:   5
    best penalty:  0.01
    test accuracy: 0.890
"""

from lessons.overfitting.degrees import judge
from lessons.overfitting.three_sets import (
    test,
    validation,
)

top = 0.0  # the highest accuracy so far
best = (0, 0.0)  # its degree and penalty

print("penalty     100      1   0.01   1e-6")
for degree in [1, 3, 5, 9]:
    line = f"degree {degree}"
    for penalty in [100, 1, 0.01, 1e-6]:
        choice = degree, penalty
        share = judge(*choice, validation)
        line += f"  {share:.3f}"
        # A tie keeps the earlier choice.
        if share > top:
            top, best = share, choice
    print(line)

degree, penalty = best
final = judge(degree, penalty, test)
print("best degree:  ", degree)
print("best penalty: ", penalty)
print(f"test accuracy: {final:.3f}")
