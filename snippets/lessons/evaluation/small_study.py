"""The margin of error of one study, for three ideas of its size."""

from lessons.uncertainty.error_margin import margin_of_error

share, patients, k, shuffles = 0.9, 100, 5, 25
rows = [patients // k, patients, patients * shuffles]
margins = [margin_of_error(share, n) for n in rows]
