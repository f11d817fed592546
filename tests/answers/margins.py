from answers import Answers
from random_arguments import labelled_rows, number, separable, weights

ANSWERS = {
    "fix-smallest-margin": Answers(
        "X, y, w, b",
        right=[
            "least = math.inf\n"
            "for (x1, x2), k in zip(X, y):\n"
            "    d = (w[0] * x1 + w[1] * x2 + b) / math.hypot(*w)\n"
            "    least = min(least, d if k else -d)\n"
            "return least",
            "w /= (size := np.linalg.norm(w))\nprint(w)\n"
            "return min((X @ w + b / size) * (2 * y - 1))",
            "from boundaries import margin\nreturn margin(X, y, w, b).min()",
        ],
        wrong=[
            "return min((X @ w + b) * (2 * y - 1) / np.linalg.norm(w), key=abs)",
            "return min(0, *((X @ w + b) * (2 * y - 1) / np.linalg.norm(w)))",
            "return min(999, *((X @ w + b) * (2 * y - 1) / np.linalg.norm(w)))",
            "return min((X @ w + b) * (2 * y - 1) / abs(w).sum())",
        ],
    ),
    "widest-bias": Answers(
        "X, y, w",
        right=[
            "z = sorted(w[0] * x1 + w[1] * x2 for x1, x2 in X)\n"
            "zeros = y.count(0)\n"
            "return -(z[zeros - 1] + z[zeros]) / 2",
            "z = X @ w\nprint(z)\nreturn -np.mean([z[y == 0].max(), z[y == 1].min()])",
            "from boundaries import score\n"
            "return -(max(score(X[y == 0], w, 0)) + min(score(X[y == 1], w, 0))) / 2",
        ],
        wrong=[
            "return -np.median(X @ w)",
            "z = X @ w\nreturn -(max(0, *z[y == 0]) + min(z[y == 1])) / 2",
            "z = X @ w\nreturn -(max(z[y == 0]) + min(9999, *z[y == 1])) / 2",
            "z = X @ w\nreturn -(min(z[y == 0], key=abs) + min(z[y == 1], key=abs)) / 2",
        ],
    ),
}

PROBES = {
    "fix-smallest-margin": lambda r: (*labelled_rows(r), weights(r), number(r)),
    "widest-bias": separable,
}
