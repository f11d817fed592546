"""Made-up data. The same seed gives the same points everywhere."""

import numpy as np

from boundaries.arrays import Floats, Ints


def admissions() -> tuple[Floats, Ints]:
    """Twenty made-up applicants: two exam marks, and 1 if admitted.

    >>> X, y = admissions()
    >>> print(X[0], y[0])
    [7. 6.] 1
    """
    exam_1 = [7, 9, 5, 8, 4, 6, 9, 3, 7, 4, 3, 2, 5, 1, 7, 2, 4, 6, 1, 8]
    exam_2 = [6, 9, 5, 4, 8, 8, 6, 9, 9, 5, 4, 2, 2, 5, 1, 7, 1, 3, 8, 3]
    X = np.column_stack([exam_1, exam_2]).astype(float)
    return X, np.repeat([1, 0], 10)


def xor() -> tuple[Floats, Ints]:
    """The corners of a square: class 1 where the two features differ.

    >>> X, y = xor()
    >>> print(X.tolist(), y)
    [[0.0, 0.0], [1.0, 1.0], [0.0, 1.0], [1.0, 0.0]] [0 0 1 1]
    """
    X = np.array([[0, 0], [1, 1], [0, 1], [1, 0]], dtype=float)
    return X, np.array([0, 0, 1, 1])


def ring(
    rows: int = 120, noise: float = 0.0, seed: int = 0
) -> tuple[Floats, Ints]:
    """A disc of class 1, radius 0.75, in a ring of class 0, radius 1.5.

    `noise` is the deviation of a random nudge to every coordinate.

    >>> X, y = ring()
    >>> print(X.shape, y.sum())
    (120, 2) 60
    """
    rng = np.random.RandomState(seed)
    y = np.arange(rows) % 2
    angle = rng.uniform(0, 2 * np.pi, rows)
    u = rng.uniform(size=rows)
    radius = np.where(y == 1, 0.75 * np.sqrt(u), 1.35 + 0.3 * u)
    X = np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])
    return X + rng.normal(0, noise, X.shape), y


def clusters(
    rows: int = 120, gap: float = 2.0, share: float = 0.5, seed: int = 0
) -> tuple[Floats, Ints]:
    """Two round clouds of deviation 1, with centres `gap` apart.

    `share` is the part of the rows that belongs to class 1.

    >>> X, y = clusters(rows=200, share=0.05)
    >>> print(X.shape, y.sum())
    (200, 2) 10
    """
    rng = np.random.RandomState(seed)
    y = (rng.permutation(rows) < round(share * rows)).astype(int)
    centres = (y[:, None] - 0.5) * gap / np.sqrt(2)
    return centres + rng.normal(size=(rows, 2)), y


def moons(
    rows: int = 120, noise: float = 0.25, seed: int = 0
) -> tuple[Floats, Ints]:
    """Two half circles that hook into each other.

    >>> X, y = moons()
    >>> print(X.shape, y.sum())
    (120, 2) 60
    """
    rng = np.random.RandomState(seed)
    y = np.arange(rows) % 2
    angle = rng.uniform(0, np.pi, rows)
    arc = np.column_stack([np.cos(angle) - 0.5, np.sin(angle) - 0.25])
    X = np.where(y[:, None] == 1, -arc, arc)
    return X + rng.normal(0, noise, X.shape), y
