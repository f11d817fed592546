from answers import Answers
from random_arguments import count, labels, numbers


def two_classes_and_new_rows(rng):
    y = rng.permutation([0, 1, *labels(rng, count(rng) - 1)])
    return numbers(rng, len(y), 2), y, numbers(rng, count(rng), 2)


ANSWERS = {
    "nearer-mean": Answers(
        "X, y, rows",
        right=[
            "def mean(k):\n"
            "    own = [x for x, label in zip(X, y) if label == k]\n"
            "    return [sum(column) / len(own) for column in zip(*own)]\n"
            "zero, one = mean(0), mean(1)\n"
            "return [math.dist(r, zero) ** 2 - math.dist(r, one) ** 2 for r in rows]",
            "a, c = X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)\n"
            "return rows @ (2 * (c - a)) + a @ a - c @ c",
        ],
        wrong=[
            "a, c = X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)\nreturn rows @ (2 * (c - a))",
            "a, c = (np.median(X[y == k], axis=0) for k in (0, 1))\n"
            "return ((rows - a) ** 2 - (rows - c) ** 2).sum(axis=1)",
            "a, c = X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)\n"
            "return (abs(rows - a) - abs(rows - c)).sum(axis=1)",
        ],
    ),
}

PROBES = {"nearer-mean": two_classes_and_new_rows}
