"""Input checks, kept apart so that they don't bury the formulas.

A check raises `ValueError` or does nothing, and has a line of its own.
So the copy of an example can leave those lines out.
"""


def check_that(condition: object, otherwise: str) -> None:
    """Refuse to go on unless the condition holds."""
    if not condition:
        raise ValueError(otherwise)
