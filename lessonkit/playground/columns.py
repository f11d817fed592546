"""One column of a table, as numbers or as categories. No other column has a say in either."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from lessonkit.playground import numerals

MOST_VALUES = 30
MOST_FURTHER = 60
SAMPLE = 200


def key_of(cell: str) -> str:
    """What makes two cells the same value: Yes and YES, or 1 and 1.0."""
    return re.sub(r"^(-?\d+)[.,]0{1,2}$", r"\1", cell.casefold())


def sample_of(cells: Sequence[str]) -> list[str]:
    """Cells that aren't empty, from all the way down."""
    given = list(filter(None, cells))
    return given[:: 1 + len(given) // SAMPLE]


def holds_numbers(cells: Sequence[str]) -> bool:
    """Each different cell counts once, so that a word for a gap can't outvote the numbers."""
    different = set(sample_of(cells))
    return bool(different) and sum(map(numerals.is_number, different)) >= len(different) / 2


@dataclass
class Value:
    written: str
    count: int = 0


@dataclass(eq=False)
class Column:
    index: int
    name: str
    cells: Sequence[str]
    parsed: dict[str, NDArray[np.float64]] = field(default_factory=dict)

    @cached_property
    def is_numeric(self) -> bool:
        return holds_numbers(self.cells)

    @cached_property
    def values(self) -> dict[str, Value]:
        """Each value by its key, with the empty one last. There are none if there are too many."""
        if len(set(map(key_of, self.cells[:SAMPLE]))) > MOST_VALUES + 1:
            return {}
        found: dict[str, Value] = {}
        for cell, count in Counter(self.cells).items():
            found.setdefault(key_of(cell), Value(cell)).count += count
            if len(found) - ("" in found) > MOST_VALUES:
                return {}
        keys = sorted(
            found, key=lambda key: (not key, np.nan_to_num(numerals.number(key, ".")), key)
        )
        return {key: found[key] for key in keys}

    @property
    def levels(self) -> list[str]:
        """The keys of the values that aren't empty."""
        return [key for key in self.values if key]

    def coded(self, codes: dict[str, float]) -> NDArray[np.float64]:
        """Each cell's code, found by its key, or NaN."""
        by_cell = {cell: codes.get(key_of(cell), np.nan) for cell in set(self.cells)}
        return np.array([by_cell[cell] for cell in self.cells], dtype=float)

    @cached_property
    def mark(self) -> str:
        return numerals.mark_shown(self.cells)

    @cached_property
    def doubtful(self) -> int | None:
        """The first row with a number like 1.200, if no other number shows what its mark means."""
        if self.mark:
            return None
        two_ways = filter(numerals.is_number, numerals.marked(self.cells))
        return next((self.cells.index(cell) for cell in two_ways), None)

    @cached_property
    def unit(self) -> str:
        """The percent or currency sign that most of its numbers have, if any."""
        units = Counter(map(numerals.unit_of, filter(numerals.is_number, sample_of(self.cells))))
        return units.most_common(1)[0][0] if units else ""

    def numbers(self, mark: str) -> NDArray[np.float64]:
        """NaN for a cell that is not a number in the column's unit. Its own mark comes first."""
        mark = self.mark or mark
        if mark not in self.parsed:
            values = numerals.numbers(self.cells, mark)
            if self.unit or numerals.UNIT.search("".join(self.cells)):
                values[[numerals.unit_of(cell) != self.unit for cell in self.cells]] = np.nan
            values[np.abs(values) > numerals.LARGEST] = np.nan
            self.parsed[mark] = values
        return self.parsed[mark]

    @cached_property
    def whole_numbers(self) -> list[int]:
        """Its first numbers, if they are all whole."""
        found = [key_of(cell) for cell in self.cells[:SAMPLE] if numerals.is_number(cell)]
        return list(map(int, found)) if all(map(str.isdecimal, found)) else []

    @cached_property
    def counts_rows(self) -> bool:
        """Whether it mostly goes up by one, as row numbers do, or would if it were sorted."""
        found = self.whole_numbers
        if len(set(found)) < 3:
            return False
        steps = [after - before for before, after in pairwise(found)]
        is_shuffled = 10 <= len(found) == len(set(found)) == max(found) - min(found) + 1
        return is_shuffled or steps.count(1) > 0.9 * len(steps)

    @property
    def is_varied(self) -> bool:
        return len(self.levels) not in (1, 2)

    @cached_property
    def may_be_id(self) -> bool:
        """Whole numbers that never repeat. Prices can look like this too."""
        found = self.whole_numbers
        is_telling = len(found) >= 20 or found == sorted(found)
        return bool(found) and is_telling and len(set(found)) > 0.95 * len(found)
