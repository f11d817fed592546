from answers import Answers
from random_arguments import one_change

ANSWERS = {
    "probability-after": Answers(
        "p, weight, change",
        right=[
            "ratio = math.exp(weight) ** change\nreturn p * ratio / (1 - p + p * ratio)",
            "z = np.log(p / (1 - p)) + weight * change\nprint(z)\nreturn 1 / (1 + np.exp(-z))",
            "from boundaries import logit, score, sigmoid\n"
            "return sigmoid(score(change, weight, logit(p)))",
        ],
        wrong=[
            "return p + p * (1 - p) * weight * change",
            "odds = p / (1 - p) * math.exp(weight) ** int(change)\nreturn odds / (1 + odds)",
            "odds = p / (1 - p) * 2.718 ** (weight * change)\nreturn odds / (1 + odds)",
            "odds = p / (1 - p + 1e-8) * math.exp(weight * change)\nreturn odds / (1 + odds)",
        ],
    ),
}

PROBES = {
    "probability-after": one_change,
}
