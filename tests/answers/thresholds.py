from answers import Answers
from random_arguments import cost, patients, shares, thresholds

ANSWERS = {
    "cheapest-threshold": Answers(
        "y, p, options, c_fp, c_fn",
        right=[
            "costs = {}\n"
            "for t in options:\n"
            "    costs[t] = 0\n"
            "    for k, q in zip(y, p):\n"
            "        if (q >= t) != k: costs[t] += c_fn if k else c_fp\n"
            "return min(costs, key=costs.get)",
            "flags = p >= options[:, None]\n"
            "print(flags)\n"
            "return options[np.argmin(c_fp * (flags @ (1 - y)) + c_fn * (~flags @ y))]",
            "from boundaries import confusion_matrix\n"
            "tables = [confusion_matrix(y, p >= t) for t in options]\n"
            "return options[np.argmin([c_fp * m[0][1] + c_fn * m[1][0] for m in tables])]",
        ],
        wrong=[
            "return min(options, key=lambda t: abs(t - c_fp / (c_fp + c_fn)))",
            "cost = lambda t: c_fp * (p[y == 0] >= t).sum() + c_fn * (p[y == 1] <= t).sum()\n"
            "return min(options, key=cost)",
            "cost = lambda t: int(c_fp * (p[y == 0] >= t).sum() + c_fn * (p[y == 1] < t).sum())\n"
            "return min(options, key=cost)",
            "cost = lambda t: c_fp * (p[y == 0] >= t).any() + c_fn * (p[y == 1] < t).any()\n"
            "return min(options, key=cost)",
        ],
    ),
    "fix-precision": Answers(
        "y, p, t",
        right=[
            "hits = [k for k, q in zip(y, p) if q >= t]\n"
            "return hits.count(1) / len(hits) if hits else math.nan",
            "print(p >= t)\nreturn y[p >= t].mean()",
            "from boundaries import precision\nreturn precision(y, p >= t)",
        ],
        wrong=[
            "return y[p >= t].sum() / ((p >= t).sum() + 1e-12)",
            "return y[p >= t].mean() if (p >= t).any() else None",
            "return y[p >= t].mean() or np.nan",
            "return y[p >= (t or 0.5)].mean()",
        ],
    ),
}

PROBES = {
    "cheapest-threshold": lambda r: (*patients(r), thresholds(r), cost(r), cost(r)),
    "fix-precision": lambda r: (*patients(r), float(shares(r))),
}
