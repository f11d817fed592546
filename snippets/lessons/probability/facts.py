"""Numbers that the lesson quotes."""

import math
import sys

import numpy as np

from boundaries import logit, sigmoid
from lessons.probability.draw_filter import links
from lessons.probability.scores import b, link_counts, w

e = math.e
scores = w * np.array(link_counts) + b
p = sigmoid(scores)
boundary = -b / w
small_score = 0.3
small_score_p = sigmoid(small_score)
half_cut = logit(0.5)
strict = 0.8
strict_cut = logit(strict)
strict_boundary = (strict_cut - b) / w
fewest_links = math.ceil(strict_boundary)
refiled = [x for x in links if boundary <= x < strict_boundary]
tiny_score = -1e-17
rounded_p = sigmoid(tiny_score)
first_overflow = -math.ceil(math.log(sys.float_info.max))
close_scores = 0.25 * np.array([3, 4, 5]) - 1
sender_w, sender_b = -2, 6
sender_boundary = -sender_b / sender_w
