from answers import Answers
from random_arguments import cost, patients, thresholds

ANSWERS = {
    "cheapest-candidate": Answers(
        "y, p, candidates, miss",
        right=[
            "def cost(t):\n"
            "    return sum(miss * (q < t) if k else q >= t for k, q in zip(y, p))\n"
            "return sorted(candidates, key=cost)[0]",
            "costs = np.zeros_like(candidates)\n"
            "for i, t in enumerate(candidates):\n"
            "    costs[i] = (p[y == 0] >= t).sum() + miss * (p[y == 1] < t).sum()\n"
            "print(costs)\n"
            "return candidates[costs.argmin()]",
            "from boundaries import confusion_matrix\n"
            "prices = [[0, 1], [miss, 0]]\n"
            "return min(candidates, key=lambda t: np.vdot(confusion_matrix(y, p >= t), prices))",
        ],
        wrong=[
            "return min(candidates, key=lambda t: abs(t - 1 / (1 + miss)))",
            "best, least = candidates[0], 100\n"
            "for t in candidates:\n"
            "    cost = (p[y == 0] >= t).sum() + miss * (p[y == 1] < t).sum()\n"
            "    if cost < least: best, least = t, cost\n"
            "return best",
            "cost = lambda t: (p[y == 0] >= t).mean() + miss * (p[y == 1] < t).mean()\n"
            "return min(candidates, key=cost)",
            "costs = [(p[y == 0] >= t).sum() + miss * (p[y == 1] < t).sum() for t in candidates]\n"
            "rises = [i for i in range(1, len(costs)) if costs[i] > costs[i - 1]]\n"
            "return candidates[np.argmin(costs[: min(rises, default=None)])]",
        ],
    ),
}

PROBES = {
    "cheapest-candidate": lambda r: (*patients(r), thresholds(r), cost(r)),
}
