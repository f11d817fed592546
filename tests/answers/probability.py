from answers import Answers
from random_arguments import not_zero, number, strict_share

ANSWERS = {
    "bias-for-boundary": Answers(
        "w, x, t",
        right=[
            "return math.log(t) - math.log(1 - t) - w * x",
            "odds = t / (1 - t)\nprint(odds)\nreturn np.log(odds) - np.dot(w, x)",
            "from boundaries import logit, score\nreturn logit(t) - score(x, w, 0)",
        ],
        wrong=[
            "return math.log10(t / (1 - t)) - w * x",
            "return round(math.log(t / (1 - t)) - w * x, 3)",
            "t = min(max(t, 0.001), 0.999)\nreturn math.log(t / (1 - t)) - w * x",
            "return math.log(t / (1 - t)) - abs(w) * x",
        ],
    ),
}

PROBES = {
    "bias-for-boundary": lambda r: (not_zero(r), number(r), strict_share(r)),
}
