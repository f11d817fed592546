"""The chosen columns as numbers, and the reason for each row that is left out."""

import base64
import math
import re
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lessonkit.playground import numerals
from lessonkit.playground.choices import Choices, Need, Picks
from lessonkit.playground.columns import Column
from lessonkit.playground.tables import Table, quoted

DIGIT = re.compile(r"\d")
FEWEST_SUMMED = 3  # fewer numbers would often add up to another by chance
A_TOTAL = "a total"


@dataclass
class ChosenRows:
    values: dict[Column, NDArray[np.float64]]  # NaN where a cell gives none
    left_out: dict[int, str]  # the reason, by line


def fault_of(column: Column, cell: str) -> str:
    """Why a cell in a column of numbers gave none."""
    if not numerals.is_number(cell):
        return f"{quoted(cell)} is not a number"
    if (unit := numerals.unit_of(cell)) != column.unit:
        has = f"has {unit}" if unit else f"has no {column.unit}"
        return f"{quoted(cell)} {has}, unlike other numbers in its column"
    if np.isnan(numerals.number(cell, column.mark or ".")):
        return f"{quoted(cell)} has another decimal mark than the rest of its column"
    return f"{quoted(cell)} is too large"


def mend_or_leave(fault: str, count: int, picks: Picks) -> Need:
    """Asks about the first of `count` rows that can't be read."""
    if count == 1:
        words, button = "Mend the file, or leave that row out.", "Leave that row out"
    else:
        words = f"{count:,} rows can't be read. Mend the file, or leave them out."
        button = "Leave those rows out"
    return {"words": f"{fault}. {words}", "remedies": {button: picks}}


def read_numbers(
    table: Table, column: Column, separator: str, picks: Picks, choices: Choices
) -> NDArray[np.float64]:
    """Notes in `choices` how they were read, or that the reader must say."""
    mark = picks.get("mark", "")
    if column.doubtful is not None and not mark:
        cell = column.cells[column.doubtful]
        # A workbook's numbers have points, and so do those between commas, unless some don't.
        if "," in cell or separator not in ("", ",") or any(c.mark == "," for c in table.columns):
            where = f"Line {table.lines[column.doubtful]}, {column.name}"
            small, large = sorted((numerals.number(cell, each) for each in ".,"), key=abs)
            words = f"{where}: {quoted(cell)} could be {small:g} or {large:g}."
            choices.needs.append({"words": f"{words} Choose the decimal mark.", "menu": "mark"})
    values = column.numbers(mark or ".")
    for cell, value in zip(column.cells[:100], values, strict=False):
        is_plain = numerals.number(cell, ".") == value and numerals.PLAIN["."].fullmatch(cell)
        if not (is_plain or np.isnan(value) or choices.needs):
            example = f"In {column.name}, {quoted(cell)} is read as {value:.15g}."
            choices.examples.setdefault((column.mark, column.unit), example)
            break
    return values


def read_rows(table: Table, separator: str, picks: Picks, choices: Choices) -> ChosenRows:
    """A cell with no digit is a gap. One like <18 says something, so the reader is asked."""
    left_out = dict.fromkeys(table.wordy, "holds no numbers") | table.misfits
    totals = {int(line) for line, is_out in picks.get("totals", {}).items() if is_out}
    left_out |= {line: A_TOTAL for line in table.lines if line in totals}
    if table.misfits and not picks.get("leave_out_misfits"):
        line, fault = next(iter(table.misfits.items()))
        remedy: Picks = {"leave_out_misfits": True}
        choices.needs.append(mend_or_leave(f"Line {line} {fault}", len(table.misfits), remedy))

    values: dict[Column, NDArray[np.float64]] = {}
    if label := choices.label:
        codes = {key: float(part) for key, part in choices.parts.items() if part in ("0", "1")}
        values[label] = label.coded(codes)
        dropped = label.coded({key: 1 for key, part in choices.parts.items() if part == "out"})
        for row in np.flatnonzero(dropped == 1).tolist():
            cell = label.cells[row]
            left_out[table.lines[row]] = f"{label.name} is {quoted(cell) if cell else 'empty'}"

    # The axes may change with the class, so nothing is asked about them before it.
    for column in choices.features if label else []:
        if column in choices.numeric:
            values[column] = read_numbers(table, column, separator, picks, choices)
        else:
            values[column] = column.coded({key: n for n, key in enumerate(column.levels)})
        unreadable = []
        for row in np.flatnonzero(np.isnan(values[column])).tolist():
            line, cell = table.lines[row], column.cells[row]
            if line not in left_out:
                fault = f": {fault_of(column, cell)}" if cell else " is empty"
                left_out[line] = column.name + fault
                if DIGIT.search(cell):
                    unreadable.append(line)
        if unreadable and column.index not in (agreed := picks.get("leave_out", [])):
            fault = f"Line {unreadable[0]}, {left_out[unreadable[0]]}"
            remedy = {"leave_out": [*agreed, column.index]}
            choices.needs.append(mend_or_leave(fault, len(unreadable), remedy))
    return ChosenRows(values, left_out)


def total_in(values: NDArray[np.float64]) -> int | None:
    """The row whose number is the sum of all the others, but for rounding."""
    values = np.nan_to_num(values)
    row = int(np.abs(values).argmax())
    is_sum = math.isclose(values[row], values.sum() - values[row], rel_tol=1e-3)
    return row if is_sum and np.count_nonzero(values) > FEWEST_SUMMED else None


def answer_about_total(line: int, is_out: bool, picks: Picks) -> dict[str, Picks]:
    button = "Leave the total out" if is_out else "Keep it as a point"
    return {button: {"totals": picks.get("totals", {}) | {str(line): is_out}}}


def ask_about_total(table: Table, chosen: ChosenRows, picks: Picks, choices: Choices) -> None:
    """The answer is about that row alone, and holds whichever columns are chosen later."""
    if choices.needs:  # the answer to those may leave it out
        return
    answers = picks.get("totals", {})
    for column in (column for column in choices.features if column in choices.numeric):
        row = total_in(chosen.values[column])
        if row is None or (line := table.lines[row]) in chosen.left_out or str(line) in answers:
            continue
        words = f"Line {line} looks like a total: its {column.name} is the sum of the other rows’."
        remedies = answer_about_total(line, True, picks) | answer_about_total(line, False, picks)
        choices.needs.append({"words": words, "remedies": remedies})
        return


def answered_totals(table: Table, chosen: ChosenRows, picks: Picks) -> list[Need]:
    """Each answer that decides a row's fate, with the button that takes it back."""
    answered: list[Need] = []
    for key, is_out in picks.get("totals", {}).items():
        if (line := int(key)) in table.lines and chosen.left_out.get(line) in (None, A_TOTAL):
            fate = "is left out as a total" if is_out else "is kept, though it looked like a total"
            remedies = answer_about_total(line, not is_out, picks)
            answered.append({"words": f"Line {line} {fate}.", "remedies": remedies})
    return answered


def further_column(column: Column, values: NDArray[np.float64], is_numeric: bool) -> dict[str, Any]:
    """A category's levels are those that the rows still have."""
    levels = None
    if not is_numeric:
        keys = column.levels
        found, places = np.unique(values, return_inverse=True)
        levels, values = [column.values[keys[int(n)]].written for n in found], places.astype(float)
    encoded = base64.b64encode(values.astype("<f8").tobytes()).decode()
    return {"name": column.name, "levels": levels, "values": encoded}


def rows_to_fit(table: Table, chosen: ChosenRows, choices: Choices) -> dict[str, Any] | None:
    """The page's `Rows`, unless the reader has more to choose."""
    if choices.needs or not choices.label:
        return None
    kept = np.array([line not in chosen.left_out for line in table.lines])
    y = chosen.values[choices.label][kept].astype(int).tolist()
    classes = [" or ".join(choices.values_in("0")), " or ".join(choices.values_in("1"))]
    for k, name in enumerate(classes):
        if k not in y:
            words = f"Every row of class {k}, {quoted(name)}, is left out. Choose other columns."
            choices.needs.append({"words": words})
            return None
    axes = choices.features[:2]
    return {
        "X": np.column_stack([chosen.values[axis][kept] for axis in axes]).tolist(),
        "y": y,
        "axes": [axis.name for axis in axes],
        "classes": classes,
        "leftOut": len(chosen.left_out),
        "further": [
            further_column(column, chosen.values[column][kept], column in choices.numeric)
            for column in choices.further
        ],
    }
