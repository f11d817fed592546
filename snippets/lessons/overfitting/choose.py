"""Choose on the validation rows, then test once.

Output:
    degree, penalty: (5, 0.01)
    validation: 0.965
    test:       0.915
"""

from lessons.overfitting.degrees import judge
from lessons.overfitting.three_sets import test, validation

# Simplest first, because max keeps the first of a tie.
shares = {
    (degree, penalty): judge(degree, penalty, validation)
    for degree in [1, 3, 5, 9]
    for penalty in [100, 1, 0.01, 1e-6]
}
best = max(shares, key=lambda choice: shares[choice])

print("degree, penalty:", best)
print(f"validation: {shares[best]:.3f}")
print(f"test:       {judge(*best, test):.3f}")
