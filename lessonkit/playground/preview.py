"""Answers the "table" request: what was read, for the reader to check, and the rows to fit."""

import base64
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from lessonkit.playground.choices import Choices, Picks, choose, possible_labels, why_barred
from lessonkit.playground.chosen_rows import (
    answered_totals,
    ask_about_total,
    read_rows,
    rows_to_fit,
)
from lessonkit.playground.columns import Column
from lessonkit.playground.sheets import TOP_ROWS, Sheet, TableError, sheets_of
from lessonkit.playground.tables import NO_HEADER, Table, check_usable, likely_header, table_of

Json = dict[str, Any]
ROWS_SHOWN = 5
LEFT_OUT_SHOWN = 1000
NOT_UNICODE = "It is Western Windows text. If letters look wrong, save it as “CSV UTF-8”."


@lru_cache(maxsize=1)
def sheets_in(encoded: str) -> dict[str, Sheet]:
    table_in.cache_clear()  # or the last table's columns would be held as well
    return sheets_of(base64.b64decode(encoded))


@lru_cache(maxsize=1)
def table_in(sheet: Sheet, header: int | None) -> Table:
    table = table_of(sheet, likely_header(sheet.rows) if header is None else header)
    check_usable(table)
    return table


def first_table(found: list[Sheet]) -> int:
    """Which sheet is the first to hold a table. If none does, the first will say why."""
    for index, sheet in enumerate(found):
        try:
            table_in(sheet, None)
        except TableError:
            continue
        return index
    return 0


def menu(chosen: object, options: Iterable[tuple[object, str]]) -> Json:
    """`chosen` is None while the reader has yet to choose."""
    return {"chosen": chosen, "options": list(options)}


def column_menu(chosen: Column | None, columns: list[Column]) -> Json:
    return menu(chosen.index if chosen else None, ((c.index, c.name) for c in columns))


def menus_of(sheet: Sheet, table: Table, choices: Choices) -> Json:
    axes = [column for column in choices.numeric if column is not choices.label]
    values = choices.label.values if choices.label else {}
    ones = [key for key, part in choices.parts.items() if part == "1"]
    lines = [(line, f"line {line}") for line, _ in sheet.rows[:TOP_ROWS]]
    return {
        "label": column_menu(choices.label, possible_labels(table, choices.numeric)),
        "one": menu(
            ones[0] if len(ones) == 1 else None,
            ((key, value.written or "(empty)") for key, value in values.items()),
        ),
        "across": column_menu(choices.across, axes),
        "up": column_menu(choices.up, axes),
        "header": menu(table.header, [(NO_HEADER, "none"), *lines]),
    }


def about_columns(table: Table, choices: Choices) -> list[Json]:
    uses = {choices.label: "class", choices.across: "horizontal", choices.up: "vertical"}
    uses |= dict.fromkeys(choices.further, "further")
    return [
        {
            "index": column.index,
            "name": column.name,
            "kind": "numbers" if column in choices.numeric else "categories",
            "use": uses.get(column, ""),
            "barred": why_barred(column, choices.numeric),
            "countsRows": column.counts_rows,
        }
        for column in table.columns
    ]


def first_rows(sheet: Sheet, table: Table, left_out: dict[int, str]) -> list[Json]:
    """Whatever is above the header, and the first rows under it."""
    above = [row for row in sheet.rows[:TOP_ROWS] if row[0] < table.header]
    below = [row for row in sheet.rows[: TOP_ROWS + ROWS_SHOWN] if row[0] > table.header]
    return [
        {
            "line": line,
            "cells": [cells[c.index][:60] if c.index < len(cells) else "" for c in table.columns],
            "isLeftOut": line < table.header or line in left_out,
        }
        for line, cells in above[-ROWS_SHOWN:] + below[:ROWS_SHOWN]
    ]


def read_table(asked: Json) -> Json:
    """Raises TableError for a file, or a pick, that leaves nothing to choose from."""
    picks: Picks = asked.get("picks", {})
    found = sheets_in(asked["content"])
    index = picks["sheet"] if "sheet" in picks else first_table(list(found.values()))
    name, sheet = list(found.items())[index]
    table = table_in(sheet, picks.get("header"))
    choices = choose(table, picks)
    chosen = read_rows(table, sheet.separator, picks, choices)
    ask_about_total(table, chosen, picks, choices)
    rows = rows_to_fit(table, chosen, choices)

    assumed = []
    if len(found) > 1 and "sheet" not in picks:
        assumed.append(f"The table is on the sheet “{name}”.")
    if not sheet.is_unicode:
        assumed.append(NOT_UNICODE)
    if "header" not in picks:
        assumed.append(
            f"Line {table.header} is the header." if table.header else "It has no header."
        )
    values = choices.label.values if choices.label else {}
    preview = {
        "rowCount": len(table.lines) + len(table.wordy) + len(table.misfits),
        "menus": menus_of(sheet, table, choices) | {"sheet": menu(index, enumerate(found))},
        "columns": about_columns(table, choices),
        "firstRows": first_rows(sheet, table, chosen.left_out),
        "values": [
            {"key": key, "written": value.written, "count": value.count, "part": choices.parts[key]}
            for key, value in values.items()
        ],
        "assumed": [*assumed, *choices.assumed, *choices.examples.values()],
        "needs": choices.needs,
        "answered": answered_totals(table, chosen, picks),
        "leftOutCount": len(chosen.left_out),
        "leftOut": sorted(chosen.left_out.items())[:LEFT_OUT_SHOWN],
    }
    return {"preview": preview, "rows": rows}
