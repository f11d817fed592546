"""A penalty gives the four points a finite best fit.

Output:
    penalty     w  p(2)
       0.01  5.65  0.94
        0.1  2.65  0.79
          1  0.96  0.62
         10  0.18  0.52
"""

from boundaries import fit, score, sigmoid

X, y = [[0], [1], [2], [3]], [0, 0, 1, 1]

print("penalty     w  p(2)")
for penalty in [0.01, 0.1, 1, 10]:
    w, b = fit(X, y, penalty)
    p = sigmoid(score([2], w, b))
    print(f"{penalty:7}  {w[0]:.2f}  {p:.2f}")
