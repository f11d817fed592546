from answers import Answers
from random_arguments import scores

ANSWERS = {
    "softmax-by-row": Answers(
        "Z",
        right=[
            "P = np.zeros_like(Z)\n"
            "for i, z in enumerate(Z):\n"
            "    P[i] = np.exp(z - z.max()) / np.exp(z - z.max()).sum()\n"
            "return P",
            "shares = [[math.exp(z - max(row)) for z in row] for row in Z]\n"
            "print(shares)\n"
            "return [[share / sum(row) for share in row] for row in shares]",
            "return np.exp(Z - np.logaddexp.reduce(Z, axis=1)[:, None])",
            "from boundaries import softmax\nreturn [softmax(z) for z in Z]",
        ],
        wrong=[
            f"E = np.exp({scores})\nreturn E / E.sum(axis=1, keepdims=True)"
            for scores in (
                "np.clip(Z, -700, 700)",
                "Z - Z[:, :1]",
                "Z - Z[:, -1:]",
                "Z - Z.mean(axis=1, keepdims=True)",
                "Z - Z.min(axis=1, keepdims=True)",
                "Z - (Z.max(axis=1, keepdims=True) + Z.min(axis=1, keepdims=True)) / 2",
                "Z - Z.max(axis=1, keepdims=True, initial=0)",
                "np.maximum(Z - Z.max(axis=1, keepdims=True), -10)",
            )
        ],
    ),
}

PROBES = {
    "softmax-by-row": scores,
}
