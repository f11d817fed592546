from answers import Answers
from random_arguments import both_classes

ANSWERS = {
    "roc-point": Answers(
        "y, z, cut",
        right=[
            "rate = lambda k: sum(s >= cut for s, c in zip(z, y) if c == k) / y.count(k)\n"
            "return rate(0), rate(1)",
            "print(z)\nreturn np.bincount(y, z >= cut) / np.bincount(y)",
            "from boundaries import recall\nreturn recall(1 - y, z >= cut), recall(y, z >= cut)",
        ],
        wrong=[
            "return (z[y == 0] < cut).mean(), (z[y == 1] >= cut).mean()",
            "return (z[y == 0] > cut).mean(), (z[y == 1] >= cut).mean()",
            "return (z[y == 0] >= cut).mean(), (z[y == 1] > cut).mean()",
            "p, t = 1 / (1 + np.exp(-z)), 1 / (1 + np.exp(-cut))\n"
            "return (p[y == 0] >= t).mean(), (p[y == 1] >= t).mean()",
        ],
    ),
}

PROBES = {
    "roc-point": both_classes,
}
