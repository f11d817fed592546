"""Numbers that the lesson quotes about costs."""

from boundaries import confusion_matrix, predict
from lessons.thresholds.costs import X, c_fn, c_fp, options, y
from lessons.thresholds.three_cuts import b, w

cheapest = c_fp / (c_fp + c_fn)
alike, p = 100, 0.3
misses, alarms = alike * p, alike * (1 - p)
home_cost, flag_cost = misses * c_fn, alarms * c_fp


def cost(t: float) -> float:
    (_, fp), (fn, _) = confusion_matrix(y, predict(X, w, b, t))
    return c_fp * fp + c_fn * fn


new_rows = len(y)
cheapest_tried = min(options, key=cost)
