"""What the playground asks of the page's Python: a fit, or the rows of a reader's table."""

import base64
import json
import re
from functools import lru_cache
from typing import Any

from lessonkit.playground import tables
from lessonkit.playground.fitting import fit_rows
from lessonkit.playground.tables import Table, TableError

Json = dict[str, Any]


def is_counter(table: Table, column: int) -> bool:
    """Row numbers and IDs are numbers, but seldom what anyone wants on an axis."""
    named = re.fullmatch(r"(?i)(.*[ _])?(id|index)|no\.?|#|row", table.names[column])
    firsts = table.columns[column][:50]
    counting = any(firsts == tuple(map(str, range(n, n + len(firsts)))) for n in (0, 1))
    return bool(named or counting)


def choose(table: Table, asked: Json) -> Json:
    """The options for each choice, and the one in force: the reader's, or else a likely one."""
    found = {
        column: table.classes(column)
        for column, cells in enumerate(table.columns)
        if len(set(cells)) <= 5 * tables.MOST_CLASSES
    }
    usable = [c for c, classes in found.items() if 1 <= len(classes) <= tables.MOST_CLASSES]
    if empty := [c for c, classes in found.items() if not classes and len(table.numeric) == 2]:
        usable = [c for c in usable if c not in table.numeric]
        if not usable:
            raise TableError(f"There are no classes: {table.names[empty[0]]} is empty.")
    if not usable:
        raise TableError(f"No column holds classes: each has over {tables.MOST_CLASSES} values.")

    def likelihood(column: int) -> tuple[bool, bool, bool, int]:
        named = re.search(r"(?i)class|label|target|outcome|diagnos", table.names[column])
        spare = len({*table.numeric} - {column}) >= 2
        return spare, bool(named), len(found[column]) == 2, column

    column = asked.get("label", max(usable, key=likelihood))
    classes = found[column]
    others = sorted({*table.numeric} - {column}, key=lambda c: (is_counter(table, c), c))
    if len(others) < 2:
        raise TableError("This needs two columns of numbers, besides the class.")
    likely = max(classes, key=lambda key: (key in tables.POSITIVE, key))
    axis = [(c, table.names[c]) for c in sorted(others)]
    return {
        "across": (asked["across"] if asked.get("across") in others else others[0], axis),
        "up": (asked["up"] if asked.get("up") in others else others[1], axis),
        "label": (column, [(c, table.names[c]) for c in usable]),
        "one": (asked["one"] if asked.get("one") in classes else likely, list(classes.items())),
    }


def rows_of(table: Table, choices: Json, mark: str) -> Json:
    across, up, column, one = (choices[key][0] for key in ("across", "up", "label", "one"))
    keys = {cell: tables.label(cell) for cell in set(table.columns[column])}
    labels = [keys[cell] for cell in table.columns[column]]
    kept = [
        row
        for row, cells in enumerate(zip(table.columns[across], table.columns[up], strict=True))
        if labels[row] not in tables.NO_LABEL and tables.NO_NUMBER.isdisjoint(map(str.lower, cells))
    ]
    y = [int(labels[row] == one) for row in kept]
    if len(set(y)) < 2:
        raise TableError(f"{table.names[column]} has only one class in the rows that are complete.")
    classes = dict(choices["one"][1])
    name = classes.pop(one)
    return {
        "X": list(zip(*(table.numbers(c, kept, mark) for c in (across, up)), strict=True)),
        "y": y,
        "axes": [table.names[across], table.names[up]],
        "classes": [" or ".join(classes.values()), name],
        "leftOut": len(labels) - len(kept),
    }


@lru_cache(maxsize=1)
def table_in(encoded: str) -> Table:
    return tables.read_table(base64.b64decode(encoded))


def reply_to(asked: Json) -> Json:
    """A table's choices come back even if its rows can't."""
    result: Json = {}
    try:
        if asked["action"] == "fit":
            return {"result": fit_rows(asked)}
        table = table_in(asked["content"])
        result["choices"] = choose(table, asked)
        result["rows"] = rows_of(table, result["choices"], asked.get("mark", ""))
    except ValueError as error:
        return {"result": result, "error": str(error)}
    except MemoryError:
        return {"error": "This is too large for the page's memory.", "spent": True}
    return {"result": result}


def answer(request: str) -> str:
    """The worker's way in: JSON to JSON."""
    return json.dumps(reply_to(json.loads(request)))
