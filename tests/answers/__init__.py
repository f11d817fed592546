"""For each lesson's coded exercises, `ANSWERS` as readers write them, and `PROBES`.

A probe makes random arguments over the whole range that the task states.
"""

from typing import NamedTuple


class Answers(NamedTuple):
    """The first right and the first wrong one need no library, so a notebook can run them."""

    parameters: str
    right: list[str]  # each is the body of a function
    wrong: list[str]
