from answers import Answers
from random_arguments import chances, column, count, numbers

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
    "textbook-loss": Answers(
        "y, p",
        right=[
            "return -sum(math.log(q if k else 1 - q) for k, q in zip(y, p)) / len(y)",
            "print(p)\nreturn -np.mean(y * np.log(p) + (1 - y) * np.log1p(-p))",
            "p = np.clip(p, 1e-15, 1 - 1e-15)\nreturn -np.log(np.where(y, p, 1 - p)).mean()",
            "from boundaries import log_loss, logit\nreturn log_loss(y, logit(p))",
        ],
        wrong=[
            "return -np.log(np.where(y, p, 1 - p) + 1e-8).mean()",
            "return -np.log(np.where(y, p, 1 - p).clip(1e-6)).mean()",
            "return -np.log(np.where(y, p, 1 - p).prod()) / len(y)",
            "return -np.log(np.where(y, p, 1 - p).mean())",
            "return -np.log2(np.where(y, p, 1 - p)).mean()",
        ],
    ),
}

PROBES = {
    "scale-new-marks": lambda r: (numbers(r, count(r)), column(r)),
    "textbook-loss": chances,
}
