from answers import Answers
from random_arguments import chances

ANSWERS = {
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

PROBES = {"textbook-loss": chances}
