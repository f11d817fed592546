"""Numbers that the page quotes."""

from boundaries import log_loss, logit
from pitfalls.column_labels import column, flat, p

# What broadcasting does: every label meets every probability.
pairs = [log_loss(y, logit(each)) for y in column for each in p]
broadcast_loss = sum(pairs) / len(pairs)
true_loss = log_loss(flat, logit(p))
