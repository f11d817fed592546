"""A penalty gives the four points a finite best fit.

Output:
    penalty=0.01  w=5.65  p(2)=0.94
    penalty=0.1   w=2.65  p(2)=0.79
    penalty=1     w=0.96  p(2)=0.62
    penalty=10    w=0.18  p(2)=0.52
"""

from boundaries import fit, score, sigmoid

X, y = [[0], [1], [2], [3]], [0, 0, 1, 1]

for penalty in [0.01, 0.1, 1, 10]:
    w, b = fit(X, y, penalty)
    p = sigmoid(score([2], w, b))
    print(f"penalty={penalty:<4}  w={w[0]:.2f}  p(2)={p:.2f}")
