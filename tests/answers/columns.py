from answers import Answers
from random_arguments import count


def names(rng):
    levels = rng.permutation(["ant", "bee", "cat", "dog", "eel", "fox"])[: rng.integers(2, 7)]
    train = rng.permutation([*levels, *rng.choice(levels, count(rng))])
    return train, rng.choice(levels, count(rng))


ANSWERS = {
    "encode-new-rows": Answers(
        "train, new",
        right=[
            "reference, *others = sorted(set(train))\n"
            "return [[1 if name == other else 0 for other in others] for name in new]",
            "levels = np.unique(train)\n"
            "return np.eye(len(levels))[np.searchsorted(levels, new), 1:]",
            "return np.column_stack([np.array(new) == k for k in np.unique(train)[1:]])",
        ],
        wrong=[
            "return [[name == k for k in sorted(set(new))[1:]] for name in new]",
            "return [[name == k for name in new] for k in sorted(set(train))[1:]]",
            "return [[name == k for k in sorted(set(train))[1:3]] for name in new]",
            "from boundaries import one_hot\nreturn one_hot(new, like=train)",
        ],
    ),
}

PROBES = {"encode-new-rows": names}
