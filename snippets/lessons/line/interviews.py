"""The applicants with a third mark, made up, for an interview."""

import numpy as np

from lessons.line.all_at_once import X

admitted = [6, 7, 8, 5, 7, 3, 7, 9, 4, 9]
rejected = [5, 8, 3, 6, 5, 2, 1, 1, 4, 2]
marks = np.column_stack([X, admitted + rejected])
w3, new_b = 1, -15
