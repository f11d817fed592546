"""Restating real columns as ones that Newton's method can work with.

None of this changes which model is best. It lets that model be found
when columns are huge, tiny, constant, repeated or very many.
"""

import numpy as np

from boundaries.arrays import ROUNDING, Floats

SAMPLE = 200  # enough rows to tell a column's usual size
ALIKE = 1e-3  # columns that differ by less are pulled apart
SAME = 1e-10  # columns that differ by less count as one


def rescale(X: Floats, penalty: float) -> tuple[Floats, Floats, Floats]:
    """X and a column of ones, as distinct columns A of about size 1.

    Returns A, `to_w` and `to_b`. Weights v on A give the same scores as
    w = `to_w @ v` and b = `to_b @ v` give on X.

    This is like `standardise`, but by medians, so that one wild row can't
    squash the rest. A constant column is left out, and gets a weight of
    0. A column that the penalty will hold down is scaled down too.
    """
    n, d = X.shape
    if penalty and d > n:  # the best w is a mix of the n rows
        mixes = np.linalg.qr(X.T).Q
        A, to_w, to_b = rescale(X @ mixes, penalty)
        return A, mixes @ to_w, to_b

    sample = X[:: 1 + n // SAMPLE]
    centre = np.sort(sample, axis=0)[len(sample) // 2]  # the median
    spread = np.sort(abs(sample - centre), axis=0)[len(sample) // 2]
    for j in np.flatnonzero(spread <= ROUNDING * abs(centre)):
        spread[j] = abs(X[:, j] - centre[j]).max()  # few rows differ
    varies = spread > ROUNDING * abs(centre)
    scale = 1 / np.hypot(spread[varies], np.sqrt(penalty / n))
    A = np.ones((n, len(scale) + 1), order="F")  # by column, for speed
    A[:, :-1] = (X[:, varies] - centre[varies]) * scale
    to_w = np.column_stack([np.eye(d)[:, varies] * scale, np.zeros(d)])
    to_b = np.append(-centre[varies] * scale, 1)
    if np.linalg.cond(A.T @ A) < 1 / ALIKE**2:
        return A, to_w, to_b

    # Some columns are alike. Keep those that rows or penalty tell apart.
    unit = A / np.linalg.norm(A, axis=1, keepdims=True)
    both = np.vstack([unit, np.sqrt(penalty) * to_w])
    _, sizes, axes = np.linalg.svd(both, full_matrices=False)
    distinct = sizes > SAME * sizes[0]
    turn = axes[distinct].T * (np.sqrt(n) / sizes[distinct])
    return A @ turn, to_w @ turn, to_b @ turn
