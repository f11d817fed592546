"""A mistake in a source file, told to the person who can fix it."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple


class Place(NamedTuple):
    """A line of a file, with the path relative to the project."""

    path: str
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class Problem(Exception):
    """What is wrong, and where.

    >>> print(Problem(Place("docs/index.md", 3), "the link is dead"))
    docs/index.md:3: the link is dead
    """

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(f"{place}: {cause}")
        self.place = place
        self.cause = cause


def suggest(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name.

    >>> suggest("sigmod", ["sigmoid", "score"]), suggest("zebra", ["score"])
    ('; did you mean sigmoid?', '')
    """
    return "".join(f"; did you mean {match}?" for match in get_close_matches(name, list(known), 1))
