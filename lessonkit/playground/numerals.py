"""Numbers as people write them: with either decimal mark, thousands separators and a unit."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import filterfalse, islice

import numpy as np
from numpy.typing import NDArray

EXPONENT = r"(?:[eE][-+]?\d+)?"
PLAIN = {
    mark: re.compile(rf"[-+]?(?:\d+[{mark}]?\d*|[{mark}]\d+){EXPONENT}(?<!,)") for mark in ".,"
}
GROUPED = {
    mark: re.compile(rf"[-+]?[1-9]\d{{0,2}}(?:[{group} '’]\d{{3}})+(?:[{mark}]\d+)?")
    for mark, group in (".,", ",.")
}
UNGROUP = {".": str.maketrans("", "", ", '’"), ",": str.maketrans(",", ".", ". '’")}
TIDY = str.maketrans({"−": "-", "\xa0": " ", "\u202f": " ", "\u2009": " "})
UNIT = re.compile(r"[%$£¥\u20a0-\u20c0]")  # the range is Unicode's block of currency signs
TWO_WAYS = re.compile(r"\D*[1-9]\d{0,2}[.,]\d{3}\D*")
NUMPY_READS = re.compile(r"[-+.0-9eE]*")
LARGEST = 1e100
LONGEST = 400


def number(cell: str, mark: str) -> float:
    """The cell's value if `mark` is the decimal mark, or NaN if it is then not a number.

    >>> number("1.234,5", ","), number("1.234,5", "."), number("−2e3", "."), number("$5", ".")
    (1234.5, nan, -2000.0, 5.0)
    """
    if len(cell) > LONGEST:
        return math.nan
    if PLAIN[mark].fullmatch(cell):
        return float(cell.replace(",", "."))
    text = UNIT.sub("", cell.translate(TIDY), count=1).strip()
    if PLAIN[mark].fullmatch(text) or GROUPED[mark].fullmatch(text):
        return float(text.translate(UNGROUP[mark]))
    return math.nan


def numbers(cells: Sequence[str], mark: str) -> NDArray[np.float64]:
    """`number` of each cell. Most columns hold nothing that NumPy can't read, and it is quicker.

    >>> numbers(["1.5", "", "-2e1"], "."), numbers(["1.5", "1-2", "1,200"], ".")
    (array([  1.5,   nan, -20. ]), array([   1.5,    nan, 1200. ]))
    """
    if mark == "." and NUMPY_READS.fullmatch("".join(cells)):
        with suppress(ValueError):
            return np.array([cell or "nan" for cell in cells], dtype=float)
    return np.array([number(cell, mark) for cell in cells])


def is_number(cell: str) -> bool:
    return not (math.isnan(number(cell, ".")) and math.isnan(number(cell, ",")))


def unit_of(cell: str) -> str:
    return "".join(UNIT.findall(cell))


def marked(cells: Iterable[str]) -> Iterable[str]:
    return (cell for cell in cells if "." in cell or "," in cell)


def mark_shown(cells: Iterable[str]) -> str:
    """The decimal mark that most of these cells can only be read with, if any can.

    >>> mark_shown(["1.200", "2,5"]), mark_shown(["1.200", "950"])
    (',', '')
    """
    telling = filter(is_number, filterfalse(TWO_WAYS.fullmatch, marked(cells)))
    votes = Counter("," if math.isnan(number(cell, ".")) else "." for cell in islice(telling, 100))
    return votes.most_common(1)[0][0] if votes else ""
