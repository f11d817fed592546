"""Numbers that the lesson quotes."""

import math

import numpy as np

from boundaries import logit, sigmoid
from lessons.probability.scores import b, links, w

e = math.e
scores = w * np.array(links) + b
p = sigmoid(scores)
boundary = -b / w
small_score_p = sigmoid(0.3)
half_cut = logit(0.5)
strict_cut = logit(0.8)
strict_boundary = (strict_cut - b) / w
fewest_links = math.ceil(strict_boundary)
rounded_p = sigmoid(-1e-17)
close_scores = 0.25 * np.array([3, 4, 5]) - 1
sender_w, sender_b = -2, 6
sender_boundary = -sender_b / sender_w
