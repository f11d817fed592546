from answers import Answers
from random_arguments import cost, number, strict_share

ANSWERS = {
    "undo-resampling": Answers(
        "b, copies, kept",
        right=[
            "return b + math.log(kept) - math.log(copies)",
            "k = copies / kept\nprint(k)\nreturn b - np.log(k)",
            "from boundaries import logit\nreturn b + logit(kept / (kept + copies))",
        ],
        wrong=[
            "return b - math.log(copies) - math.log(kept)",
            "return -np.log(copies / kept)",
            "return b * kept / copies",
            "return b - np.log2(copies / kept)",
            "return b - np.log(int(copies) / kept)",
        ],
    ),
}

PROBES = {
    "undo-resampling": lambda r: (number(r), 1 + cost(r), strict_share(r)),
}
