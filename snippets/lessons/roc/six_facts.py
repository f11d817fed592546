"""Numbers that the lesson quotes about its smallest groups."""

import numpy as np

from boundaries import auc
from lessons.roc.by_hand import healthy, ill
from lessons.roc.sweep import y, z

leads = np.subtract.outer(z[y == 1], z[y == 0])
won, pairs, area = np.sum(leads > 0), leads.size, auc(y, z)
hand_wins = np.greater.outer(ill, healthy).sum()
hand_pairs = len(ill) * len(healthy)
