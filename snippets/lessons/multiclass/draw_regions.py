"""Draw the three regions, with a head start for any species."""

import numpy as np

from boundaries import fit_softmax, show
from boundaries.data import penguins

X, y = penguins()
w, b = fit_softmax(X, y)
extra = np.array([0, 0, 0])  # for each score

axes = "bill", "flipper"
show(X, y, (w, b + extra), axes=axes)
