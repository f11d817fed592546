from answers import Answers

ANSWERS = {
    "odds-ratio-interval": Answers(
        "w, error",
        right=[
            "return math.exp(w - 1.96 * error), math.exp(w + 1.96 * error)",
            "return np.exp(w + 1.96 * error * np.array([-1, 1]))",
            "factor = math.exp(error) ** 1.96\nreturn [math.exp(w) / factor, math.exp(w) * factor]",
        ],
        wrong=[
            "return math.exp(w) * (1 - 1.96 * error), math.exp(w) * (1 + 1.96 * error)",
            "return np.exp([w + 1.96 * error, w - 1.96 * error])",
            "return np.exp([w - 2 * error, w + 2 * error])",
            "return abs(np.exp(w) - 1.96 * error), np.exp(w) + 1.96 * error",
        ],
    ),
}


def weight_and_error(rng):
    size = rng.choice([0.01, 1, 10, 150])
    return size * rng.uniform(-1, 1), size * rng.uniform(0.01, 1)


PROBES = {
    "odds-ratio-interval": weight_and_error,
}
