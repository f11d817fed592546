from answers import Answers
from random_arguments import count, shares

ANSWERS = {
    "honest-report": Answers(
        "results",
        right=[
            "validation = [row[1] for row in results]\n"
            "return results[validation.index(max(validation))][2]",
            "print(results)\nreturn results[results[:, 1].argmax(), 2]",
            "results.sort(key=lambda row: -row[1])\nreturn results[0][-1]",
        ],
        wrong=[
            "return sorted(results, key=lambda row: row[1])[-1][2]",
            "return max(results, key=lambda row: row[1] + row[2])[2]",
            "return min(results, key=lambda row: row[0] - row[1])[2]",
            "best = (0, 0.5, results[0][2])\n"
            "return max([best, *results], key=lambda row: row[1])[2]",
        ],
    ),
}

PROBES = {
    "honest-report": lambda r: (shares(r, count(r), 3),),
}
