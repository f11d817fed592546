"""Random arguments over the whole range that each exercise's task states.

They are written from the tasks, and share nothing with the exercises' own cases. So they can say
whether a changed solution is really wrong.
"""

import numpy as np


def numbers(rng, *shape):
    """Small and on a grid, so that ties arise; or fine, of any size up to a thousand."""
    if rng.random() < 0.5:
        return rng.integers(-4, 5, shape) / 2
    return rng.uniform(-1, 1, shape) * rng.choice([0.01, 1, 10, 1000])


def number(rng):
    return float(numbers(rng))


def not_zero(rng):
    return number(rng) or 1.0


def count(rng):
    return rng.choice([1, 2, 3, 5, 8, 30])


def shares(rng, *shape):
    """From 0 to 1, with both ends and ties."""
    return rng.integers(0, 5, shape) / 4 if rng.random() < 0.5 else rng.random(shape)


def strict_share(rng):
    edge = 10 ** rng.uniform(-9, -1)
    return float(rng.choice([0.5, rng.uniform(0.01, 0.99), edge, 1 - edge]))


def labels(rng, rows):
    return rng.integers(0, 2, rows)


def weights(rng):
    return np.array([number(rng), not_zero(rng)])


def column(rng):
    """Values that are not all equal."""
    values = numbers(rng, count(rng) + 1)
    return values if np.ptp(values) else column(rng)


def patients(rng):
    rows = count(rng)
    return labels(rng, rows), shares(rng, rows)


def thresholds(rng):
    return np.unique(shares(rng, count(rng)))


def cost(rng):
    return abs(not_zero(rng))


def labelled_rows(rng):
    rows = count(rng)
    return numbers(rng, rows, 2), labels(rng, rows)


def separable(rng):
    X, w = numbers(rng, count(rng) + 1, 2), weights(rng)
    z = X @ w
    return (X, (z > z.mean()).astype(int), w) if np.ptp(z) > 1e-9 else separable(rng)


def both_classes(rng):
    y = rng.permutation([0, 1, *labels(rng, count(rng) - 1)])
    return y, numbers(rng, len(y)), number(rng)


def chances(rng):
    rows = count(rng)
    return labels(rng, rows), np.array([strict_share(rng) for _ in range(rows)])


def scores(rng):
    rows = count(rng)
    Z = numbers(rng, rows, count(rng)) + numbers(rng, rows, 1)
    return (Z.clip(-1000, 1000),)


def one_change(rng):
    weight, change = number(rng), number(rng)
    return (strict_share(rng), weight, change) if abs(weight * change) < 200 else one_change(rng)
