from answers import Answers
from random_arguments import column, count, numbers

ANSWERS = {
    "scale-new-marks": Answers(
        "new, old",
        right=[
            "return [(x - statistics.mean(old)) / statistics.pstdev(old) for x in new]",
            "new -= old.mean()\nnew /= old.std()\nprint(new)\nreturn new",
            "out = np.empty_like(new)\nout[:] = (new - old.mean()) / old.std()\nreturn out",
        ],
        wrong=[
            "return (new - old.min()) / np.ptp(old)",
            "return (new - np.median(old)) / old.std()",
            "return (new - old.mean()) / (old.std() + 1e-8)",
            "return sorted((new - old.mean()) / old.std())",
        ],
    ),
}

PROBES = {
    "scale-new-marks": lambda r: (numbers(r, count(r)), column(r)),
}
