from answers import Answers
from random_arguments import count, number, numbers, strict_share, weights

ANSWERS = {
    "boundary-x2": Answers(
        "w, b, x1",
        right=[
            "w1, w2 = w\nslope, height = -w1 / w2, -b / w2\nreturn slope * x1 + height",
            "print(w, b)\nreturn np.linalg.solve([[w[1]]], [-b - w[0] * x1])[0]",
            "from boundaries import score\nreturn -score([x1, 0], w, b) / w[1]",
        ],
        wrong=[
            "return -(b + w[0] * x1) // w[1]",
            "return -(b + w[0] * x1) / abs(w[1])",
            "return -(b + w[0] * x1) / (w[1] + 1e-8)",
            "return -w[0] / w[1] * (x1 + b / w[0])",
        ],
    ),
    "fix-classify": Answers(
        "w, b, point",
        right=[
            "z = b\nfor weight, x in zip(w, point):\n    z += weight * x\nreturn 0 if z < 0 else 1",
            "print(point)\nreturn np.dot(w, point) >= -b",
            "from boundaries import predict\nreturn predict([point], w, b)[0]",
        ],
        wrong=[
            "return int(np.dot(w, point) + b > -0.0001)",
            "return int(round(np.dot(w, point) + b, 3) >= 0)",
            "return np.sign(np.dot(w, point) + b)",
            "return int(sum(point) + b >= 0)",
        ],
    ),
    "predict": Answers(
        "X, w, b, threshold=0.5",
        right=[
            "classes = []\n"
            "for x1, x2 in X:\n"
            "    p = 1 / (1 + math.exp(-(w[0] * x1 + w[1] * x2 + b)))\n"
            "    classes.append(1 if p >= threshold else 0)\n"
            "return classes",
            "p = np.zeros_like(X[:, 0])\n"
            "p[:] = 1 / (1 + np.exp(-X @ w - b))\n"
            "print(p)\n"
            "return p >= threshold",
            "from boundaries import logit, score\nreturn score(X, w, b) >= logit(threshold)",
        ],
        wrong=[
            "return np.round(1 / (1 + np.exp(-X @ w - b)))",
            "return X @ w + b >= 4 * (threshold - 0.5)",
            "return (1 / (1 + np.exp(-X @ w - b))).round(2) >= threshold",
            "return 1 / (1 + np.exp(-np.clip(X @ w + b, -5, 5))) >= threshold",
        ],
    ),
}

PROBES = {
    "boundary-x2": lambda r: (weights(r), number(r), number(r)),
    "fix-classify": lambda r: (numbers(r, 2), number(r), numbers(r, 2)),
    "predict": lambda r: (numbers(r, count(r), 2), numbers(r, 2), number(r), strict_share(r)),
}
