"""Numbers that the lesson quotes."""

import numpy as np

from boundaries import fit, fit_softmax, folds, log_loss, score, sigmoid
from boundaries.arrays import Ints
from lessons.multiclass.together import X, b, bird, predicted, w, y


def judge(train: Ints, held: Ints) -> float:
    """The accuracy of softmax regression on held-out birds."""
    z = score(X[held], *fit_softmax(X[train], y[train]))
    return float(np.mean(z.argmax(axis=1) == y[held]))


total = len(y)
models = [fit(X, y == k) for k in range(3)]
separate = np.array([sigmoid(score(bird, *model)) for model in models])
separate_sum = separate.sum()
patched = separate / separate_sum
apart = np.column_stack([sigmoid(score(X, *model)) for model in models])
patched_loss = -np.log(apart[range(total), y] / apart.sum(axis=1)).mean()
softmax_loss = log_loss(y, score(X, w, b))
share = np.mean(predicted == y)
mistakes = np.sum(predicted != y)
chinstraps_as_adelie = np.sum((y == 1) & (predicted == 0))
validated = np.mean([judge(*rows) for rows in folds(total, 5, seed=0)])

# The exercise with one feature and three scores.
slopes, biases = np.array([-1, 0, 1]), np.array([4, 1, -6])
ties = [
    (biases[j] - biases[i]) / (slopes[i] - slopes[j])
    for i, j in [(0, 1), (1, 2), (0, 2)]
]
hidden_tie = slopes * ties[2] + biases
