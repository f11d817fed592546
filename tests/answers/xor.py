from answers import Answers
from random_arguments import labelled_rows, number, numbers

ANSWERS = {
    "linear-accuracy": Answers(
        "w, b, points, labels",
        right=[
            "def score(x): return w[0] * x[0] + w[1] * x[1] + b\n"
            "def accuracy(y, predicted): return sum(np.equal(y, predicted)) / len(y)\n"
            "return accuracy(labels, [score(x) >= 0 for x in points])",
            "print(points @ w)\nreturn 1 - np.abs((points @ w + b >= 0) - labels).mean()",
            "return statistics.mean(int((np.dot(x, w) < -b) != k) for x, k in zip(points, labels))",
        ],
        wrong=[
            "return np.mean((points @ w + b) * (2 * labels - 1) >= 0)",
            "return np.mean((points @ w + b >= 0) & (labels == 1))",
            "return np.sum((points @ w + b >= 0) == labels) / 4",
            "return round(np.mean((points @ w + b >= 0) == labels), 2)",
        ],
    ),
}

PROBES = {
    "linear-accuracy": lambda r: (numbers(r, 2), number(r), *labelled_rows(r)),
}
