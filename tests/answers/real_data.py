from answers import Answers
from random_arguments import column, cost, count, not_zero, number, numbers

ANSWERS = {
    "raw-boundary": Answers(
        "w, b, mean, deviation",
        right=[
            "print(-b / w)\nreturn (w * mean - b * deviation) / w",
            "return np.roots([w / deviation, b - w * mean / deviation])[0]",
            "from boundaries import logit\nreturn (logit(0.5) - b) / w * deviation + mean",
        ],
        wrong=[
            "return (0.5 - b) / w * deviation + mean",
            "return abs(mean - b / w * deviation)",
            "return mean - b / w * deviation**2",
            "return round(mean - b / w * deviation, 4)",
        ],
    ),
    "scale-new-patients": Answers(
        "train, new",
        right=[
            "mean = sum(train) / len(train)\n"
            "deviation = math.sqrt(sum((x - mean) ** 2 for x in train) / len(train))\n"
            "return [(x - mean) / deviation for x in new]",
            "print(train, new)\nnew -= train.mean()\nreturn new / train.std()",
            "from boundaries import standardise\n"
            "return standardise(new[:, None], like=train[:, None])[:, 0]",
        ],
        wrong=[
            "return (train - train.mean()) / train.std()",
            "return np.clip((new - train.mean()) / train.std(), -5, 5)",
            "return abs(new - train.mean()) / train.std()",
            "return (new - train.mean()) / max(train.std(), 0.01)",
        ],
    ),
}

PROBES = {
    "raw-boundary": lambda r: (not_zero(r), number(r), number(r), cost(r)),
    "scale-new-patients": lambda r: (column(r), numbers(r, count(r))),
}
