from answers import Answers
from random_arguments import count, number, numbers


def rows_and_network(rng):
    units = count(rng)
    shapes = [(count(rng), 2), (2, units), (units,), (units,)]
    return *(numbers(rng, *shape) for shape in shapes), number(rng)


ANSWERS = {
    "still-straight": Answers(
        "X, W, c, w, b",
        right=[
            "return np.tanh(X @ W + c) @ w + b",
            "return [b + sum(w * np.tanh(x @ W + c)) for x in X]",
            "return (np.tanh(np.dot(X, W) + c) * w).sum(axis=1) + b",
        ],
        wrong=[
            "return np.tanh(np.tanh(X @ W + c) @ w + b)",
            "return (np.tanh(X) @ W + c) @ w + b",
            "return np.tanh((X @ W + c) @ w) + b",
            "return np.sign(X @ W + c) @ w + b",
        ],
    ),
}

PROBES = {"still-straight": rows_and_network}
