"""From a file's bytes to its rows of cells, each with its line."""

import csv
import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from charset_normalizer import from_bytes

from lessonkit.playground.numerals import is_number

Row = tuple[int, list[str]]  # a line number, and that line's cells
MOST_ROWS = 200_000
TOP_ROWS = 30  # a header is among these
SAVE_AS = "In a spreadsheet, save it as “CSV UTF-8” or as .xlsx."
# A comma comes late, since the others allow commas inside numbers.
SEPARATORS = "\t;|, "


class TableError(ValueError):
    """The file can't be used, for a reason that its owner can act on."""


@dataclass(eq=False)
class Sheet:
    rows: list[Row]
    separator: str = ""  # a workbook has none
    is_unicode: bool = True


def filled(rows: Iterable[Row]) -> list[Row]:
    """The rows that aren't blank."""
    most = MOST_ROWS + TOP_ROWS
    kept = list(islice((row for row in rows if any(row[1])), most + 1))
    if len(kept) > most:
        raise TableError(f"This has more than {MOST_ROWS:,} rows, which is the limit.")
    return kept


def split(text: str, separator: str) -> Iterator[Row]:
    lines: Iterable[str] = io.StringIO(text, newline=None)
    if separator == " ":
        lines = (line.strip().removeprefix("# ") + "\n" for line in lines)  # NumPy's header has it
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line, width = 1, 0
    try:
        for cells in reader:
            # A cell may hold line breaks, but not whole rows.
            for cell in cells if reader.line_num > line else ():
                taken_in = cell.split("\n")[1:]
                if any(part.count(separator) >= max(width - 1, 2) for part in taken_in):
                    raise csv.Error
            yield line, list(map(str.strip, cells))
            line, width = reader.line_num + 1, len(cells) or width
    except csv.Error:
        raise TableError(f'Line {line} opens a quote (") that is never closed.') from None


def separator_of(text: str) -> str:
    """The first that splits many lines into what a fit needs, or else comes nearest to it."""
    lines = [line for line in text[:100_000].splitlines() if line.strip()][:100]

    def merits(separator: str) -> list[bool]:
        rows = [cells for line in lines for _, cells in split(line, separator)]
        wide = [cells for cells in rows if len(cells) >= 3]
        usable = [cells for cells in wide if sum(map(is_number, map(str.strip, cells))) >= 2]
        parted = [cells for cells in rows if len(cells) >= 2]
        return [len(found) > len(rows) / 3 for found in (usable, wide, parted)]

    return max(SEPARATORS, key=merits)


def text_sheet(content: bytes) -> Sheet:
    # At the usual threshold, Russian text can pass for Western.
    reading = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=0.1).best()
    if reading is None:
        raise TableError(f"This is not a table in an encoding that this page knows. {SAVE_AS}")
    text = str(reading).removeprefix("\ufeff")
    separator = separator_of(text)
    return Sheet(filled(split(text, separator)), separator, reading.encoding != "cp1252")


def workbook_sheet(lines: Iterable[Iterable[object]]) -> Sheet:
    texts = (["" if cell is None else str(cell).strip() for cell in cells] for cells in lines)
    rows = filled(enumerate(texts, 1))
    width = max((len(cells) for _, cells in rows), default=0)
    # A workbook leaves out the empty cells that end a row.
    return Sheet([(line, cells + [""] * (width - len(cells))) for line, cells in rows])


def workbook_sheets(content: bytes) -> dict[str, Sheet]:
    from openpyxl import load_workbook  # the page fetches it only for a workbook

    sheets = {}
    try:
        book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # some programs write them wrongly
                sheets[sheet.title] = workbook_sheet(sheet.values)
    except (MemoryError, TableError):
        raise
    except Exception:  # damage can surface as nearly any error, in zipfile, XML or openpyxl
        raise TableError(f"This is not an .xlsx workbook, or it is damaged. {SAVE_AS}") from None
    return sheets


def sheets_of(content: bytes) -> dict[str, Sheet]:
    """Those that hold anything, by name. A file of text has one."""
    is_zip = content.startswith(b"PK\x03\x04")
    sheets = workbook_sheets(content) if is_zip else {"": text_sheet(content)}
    if not any(sheet.rows for sheet in sheets.values()):
        raise TableError("This is empty.")
    return {name: sheet for name, sheet in sheets.items() if sheet.rows}
