"""From rows of cells to named columns, given which row is the header."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice, pairwise, zip_longest

from lessonkit.playground.columns import Column, holds_numbers
from lessonkit.playground.numerals import is_number
from lessonkit.playground.sheets import TOP_ROWS, Row, Sheet, TableError

MOST_COLUMNS = 1000
NO_HEADER = 0
LETTER_FIRST = re.compile(r"\D*[^\W\d]")
DIGIT_FIRST = re.compile(r"\W*\d")


@dataclass(eq=False)
class Table:
    header: int  # its line
    columns: list[Column]
    lines: list[int]  # of the rows in the columns
    wordy: list[int]  # the lines with no number, such as units, notes or the header again
    misfits: dict[int, str]  # what is wrong with each line whose cells can't be matched to columns


def quoted(cell: str) -> str:
    return f"“{cell[:40]}…”" if len(cell) > 40 else f"“{cell}”"


def usual_width(rows: list[Row]) -> int:
    widths = Counter(len(cells) for _, cells in rows)
    return max(widths, key=lambda width: (width >= 3, widths[width], width))


def in_columns(rows: list[Row], width: int) -> list[tuple[str, ...]]:
    columns = list(islice(zip_longest(*(cells for _, cells in rows), fillvalue=""), width))
    return columns + [("",) * len(rows)] * (width - len(columns))


def numeric_places(rows: list[Row]) -> list[int]:
    sample = rows[:: 1 + len(rows) // 500]
    columns = in_columns(sample, min(usual_width(sample), MOST_COLUMNS))
    return [place for place, cells in enumerate(columns) if holds_numbers(cells)]


def counts_columns(cells: list[str], below: list[Row]) -> bool:
    """Names like 0, 1, 2 or 2019, 2020. A word that comes again below is a value, not a name."""
    numbers = list(filter(is_number, cells))
    words = {cell for cell in cells if cell and not is_number(cell)}
    if len(numbers) < 2 or not all(map(str.isdecimal, numbers)):
        return False
    goes_up = all(int(after) == int(before) + 1 for before, after in pairwise(numbers))
    return goes_up and all(words.isdisjoint(others) for _, others in below)


def likely_header(rows: list[Row]) -> int:
    """The line, above the first numbers, that has the most words over the columns of numbers."""
    places = numeric_places(rows) or list(range(usual_width(rows)))
    merits: dict[int, tuple[int, bool, int]] = {}
    for (line, cells), (next_line, _) in pairwise(rows[: TOP_ROWS + 1]):
        over = [cells[place] for place in places if place < len(cells)]
        if sum(map(is_number, over)) > len(places) / 2:
            if not merits and counts_columns(cells, [r for r in rows[:500] if r[0] > line]):
                return line
            break
        names = {cell.casefold() for cell in over if LETTER_FIRST.match(cell)}
        given = len(set(cells) - {""})
        if len(names) > (len(places) - ("" in over)) / 2 and given >= 2:
            # One missing name costs nothing. But two words and a gap may name groups of columns.
            fullness = len(set(cells)) if given > 2 else given
            # A title is set apart by a blank line, and units come second.
            merits[line] = (fullness, next_line == line + 1, -line)
    return max(merits, key=lambda line: merits[line], default=NO_HEADER)


def column_names(header: list[str], width: int) -> list[str]:
    """No two are the same."""
    given = header + [""] * (width - len(header))
    names = [name or f"column {n}" for n, name in enumerate(given, 1)]
    uses = Counter(names)
    return [name if uses[name] == 1 else f"{name} ({n})" for n, name in enumerate(names, 1)]


def table_of(sheet: Sheet, header_line: int) -> Table:
    header = dict(sheet.rows[:TOP_ROWS]).get(header_line, [])
    body = [row for row in sheet.rows if row[0] > header_line]
    start = 0 if body and body[0][1][0] == "0" else 1
    is_numbered = all(cells[0] == str(n) for n, (_, cells) in enumerate(body, start))
    if header and body and is_numbered and len(header) == usual_width(body) - 1 and body[0][1][-1]:
        header = ["", *header]  # R and pandas give their row numbers no name
    width = len(header) or usual_width(sheet.rows)
    if width > MOST_COLUMNS:
        raise TableError(f"This has more than {MOST_COLUMNS:,} columns, which is the limit.")

    places = numeric_places(body) if body else []
    # Nothing shows which of a short row's cells is missing. But where most rows are short, it is
    # a last column that is mostly empty, and a row of one cell is a note.
    shortest = width if sheet.separator == " " else min(width, usual_width(body or sheet.rows))
    rows, wordy, misfits = [], [], {}
    for line, cells in body:
        if places and not any(DIGIT_FIRST.match(cells[p]) for p in places if p < len(cells)):
            wordy.append(line)
        elif any(cells[width:]) or 1 < len(cells) < shortest:
            misfits[line] = f"has {len(cells)} cells, but the table has {width} columns"
        else:
            rows.append((line, cells))

    names = column_names(header, width)
    columns = [
        Column(index, names[index], cells)
        for index, cells in enumerate(in_columns(rows, width))
        if any(cells) or any(header[index : index + 1])
    ]
    return Table(header_line, columns, [line for line, _ in rows], wordy, misfits)


def near_miss(table: Table) -> str:
    """A sentence on the first cell like `70 kg`, in a column that is not taken for numbers."""
    sentences = (
        f" Line {line}, {column.name}: {quoted(cell)} is not a number."
        for column in table.columns
        if not column.is_numeric
        for line, cell in zip(table.lines, column.cells, strict=True)
        if DIGIT_FIRST.match(cell) and not is_number(cell)
    )
    return next(sentences, "")


def check_usable(table: Table) -> None:
    """Refuses a table that no choice could make a fit of."""
    columns = table.columns
    numeric = [column for column in columns if column.is_numeric]
    if table.misfits and len(table.misfits) >= len(table.lines):
        line, fault = next(iter(table.misfits.items()))
        raise TableError(f"Line {line} {fault}. Does a cell hold the mark that separates them?")
    if len(columns) < 3:
        raise TableError(
            "This is not a table of at least three columns. "
            "In plain text, they must be split by commas, semicolons, tabs or spaces."
        )
    if all(sum(map(bool, column.cells)) < 2 for column in columns[1:]):
        has = "a header, but no rows under it" if len(numeric) < 2 else "only one row"
        raise TableError(f"This has {has}.")
    if len(numeric) < 2:
        has = f"only {numeric[0].name}" if numeric else "none"
        cause = f"This is not a table with two columns of numbers: it has {has}."
        raise TableError(cause + near_miss(table))
