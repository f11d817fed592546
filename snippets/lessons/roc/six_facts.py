"""Numbers that the lesson quotes about the six patients."""

import numpy as np

from boundaries import auc
from lessons.roc.sweep import y, z

leads = np.subtract.outer(z[y == 1], z[y == 0])
won, pairs, area = np.sum(leads > 0), leads.size, auc(y, z)
