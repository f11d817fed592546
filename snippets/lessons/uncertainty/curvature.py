"""Standard errors from one fit, for more and more students.

Output:
    rows  study  error
     200  0.858  0.113
     800  0.779  0.054
    3200  0.824  0.028
"""

from boundaries import fit, standard_errors
from lessons.odds.students import X, y

print("rows  study  error")
for n in [200, 800, 3200]:
    w, b = fit(X[:n], y[:n])
    # One for each weight, then one for b.
    errors = standard_errors(X[:n], w, b)
    print(f"{n:4} {w[0]:6.3f} {errors[0]:6.3f}")
