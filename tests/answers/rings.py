from answers import Answers
from random_arguments import cost, number

ANSWERS = {
    "moved-circle": Answers(
        "c1, c2, r",
        right=[
            "return c1 + c1, c2 + c2, -1.0, 0.0, -1.0, (r - c1) * (r + c1) - c2 * c2",
            "c = np.array([c1, c2])\nprint(c)\nreturn np.r_[2 * c, -1, 0, -1, r * r - c @ c]",
        ],
        wrong=[
            "return [2 * c1, 2 * c2, -1, -1, r**2 - c1**2 - c2**2]",
            "return [2 * c1, 2 * c2, -1, 0, -1, r**2 - (c1 + c2) ** 2]",
            "return [2 * c1, 2 * c2, -1, 0, -1], r**2 - c1**2 - c2**2",
            "return [2 * c2, 2 * c1, -1, 0, -1, r**2 - c1**2 - c2**2]",
        ],
    ),
    "own-features": Answers(
        "x1, x2",
        right=[
            "print(x1, x2)\nreturn [x2, x1, x1 * x1 * x1]",
            "return np.array([x2, math.sin(x1), x1])",
            "return [x2 - 0.8 * x1**3 + 1.9 * x1]",
            "from boundaries import polynomial_features\n"
            "return polynomial_features([[x1, x2]], 3)[0, [0, 1, 5]]",
        ],
        wrong=[
            "return [x1, x2, x2**3]",
            "return [x1, x2, x1**2, x1**3]",
            "return [x1, x2, np.log(x1)]",
            "return []",
        ],
    ),
}

PROBES = {
    "moved-circle": lambda r: (number(r), number(r), cost(r)),
}
