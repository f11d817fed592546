"""The margin of error of one study, for three ideas of its size."""

import math


def margin_of_error(share: float, rows: int) -> float:
    """Half the width of a 95% interval for an accuracy."""
    return 1.96 * math.sqrt(share * (1 - share) / rows)


share, patients, k, shuffles = 0.9, 100, 5, 25
rows = [patients // k, patients, patients * shuffles]
margins = [margin_of_error(share, n) for n in rows]
