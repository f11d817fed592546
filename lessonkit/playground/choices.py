"""What to fit: the reader's picks, the little that is assumed, and what is still to be chosen."""

from dataclasses import dataclass, field
from typing import Literal, NotRequired, TypedDict

from lessonkit.playground.columns import MOST_FURTHER, MOST_VALUES, Column
from lessonkit.playground.numerals import is_number
from lessonkit.playground.sheets import TableError
from lessonkit.playground.tables import Table, near_miss, quoted
from playground.remarks import listed

Part = Literal["0", "1", "out", ""]  # the last is not yet chosen
MINUS_OR_CROSS = "-−–✗✘✕×❌"


class Picks(TypedDict, total=False):
    """What the reader has chosen. A column goes by its index, and a value by its key."""

    sheet: int
    header: int
    kinds: dict[str, Literal["numbers", "categories"]]
    label: int
    parts: dict[str, Part]
    across: int
    up: int
    further: list[int]
    mark: str
    leave_out: list[int]  # the columns whose unreadable cells are to count as gaps
    leave_out_misfits: bool
    totals: dict[str, bool]  # by line, whether a row that looks like a total is to be left out


class Need(TypedDict):
    words: str
    menu: NotRequired[str]  # the name of the select that meets it
    remedies: NotRequired[dict[str, Picks]]  # what each button picks, by its words


@dataclass
class Choices:
    numeric: list[Column]
    label: Column | None = None
    parts: dict[str, Part] = field(default_factory=dict)
    across: Column | None = None
    up: Column | None = None
    further: list[Column] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    # How a number was read: one for each decimal mark and unit.
    examples: dict[tuple[str, str], str] = field(default_factory=dict)
    needs: list[Need] = field(default_factory=list)

    @property
    def features(self) -> list[Column]:
        return [column for column in (self.across, self.up, *self.further) if column]

    def values_in(self, part: Part) -> list[str]:
        """As they are written."""
        values = self.label.values if self.label else {}
        return [values[key].written or "(empty)" for key in values if self.parts[key] == part]


def picked(columns: list[Column], index: int | None) -> Column | None:
    return next((column for column in columns if column.index == index), None)


def possible_labels(table: Table, numeric: list[Column]) -> list[Column]:
    """Those with a few values, that leave two columns of numbers for the axes."""
    few = [column for column in table.columns if len(column.values) >= 2]
    return [column for column in few if len(numeric) - (column in numeric) >= 2]


def is_about_two_valued(column: Column) -> bool:
    """A total or a word for a gap must not hide the outcome, and so let another column win."""
    levels = [key for key in column.levels if is_number(key) or not column.is_numeric]
    counts = sorted((column.values[key].count for key in levels), reverse=True)
    are_strays_few = sum(counts[2:]) <= max(2, sum(counts) / 10)
    return len(counts) == 2 or (3 <= len(counts) <= 5 and counts[1] > 1 and are_strays_few)


def choose_label(table: Table, picks: Picks, choices: Choices) -> None:
    possible = possible_labels(table, choices.numeric)
    if not possible:
        spare = [c for c in table.columns if len(c.values) == 1]
        cause = f"No column holds classes: that takes from 2 to {MOST_VALUES} different values"
        if spare:
            has = "has only one class" if spare[-1].levels else "is empty"
            raise TableError(f"{cause}, and {spare[-1].name} {has}.")
        raise TableError(f"{cause}, in a column besides two of numbers.{near_miss(table)}")
    choices.label = picked(possible, picks.get("label"))
    if choices.label:
        return
    likely = list(filter(is_about_two_valued, possible))
    if len(likely) == 1 and likely[0].cells.count("") < len(table.lines) / 2:
        choices.label = likely[0]
        if len(likely[0].levels) == 2:
            name = quoted(likely[0].name)
            choices.assumed.append(f"The class is {name}, as it alone has two values.")
        return
    names = [column.name for column in likely]
    hint = f" It could be {listed(names, 'or')}." if len(names) > 1 else ""
    choices.needs.append(
        {"words": f"Choose the column that holds the class.{hint}", "menu": "label"}
    )


def are_a_pair(levels: list[str]) -> bool:
    """Two numbers, two words or two signs. An odd one, like #NV beside ja, may stand for a gap."""
    forms = {(is_number(key), key[0].isalpha()) for key in levels}
    return len(levels) == 2 and len(forms) == 1


def likely_one(label: Column) -> tuple[str, str]:
    """Which of two values is class 1, and why. The other way round gives the same boundary.

    No, nein, non, normal, negative and "not …" share their first letter.
    """
    first, last = label.levels
    if is_number(first) and is_number(last):
        return last, "it is the larger"
    if last.startswith("n") and not first.startswith("n"):
        return first, f"{quoted(label.values[last].written)} starts with n, like “no”"
    if (first[0] in MINUS_OR_CROSS) != (last[0] in MINUS_OR_CROSS):
        zero, one = (first, last) if first[0] in MINUS_OR_CROSS else (last, first)
        return one, f"{quoted(label.values[zero].written)} looks like “no”"
    return last, "it is later in the alphabet"


def choose_parts(label: Column, picks: Picks, choices: Choices) -> None:
    given = picks.get("parts", {}) if picks.get("label") == label.index else {}
    parts: dict[str, Part] = {"": "out"}
    if {"0", "1"} <= {*label.levels}:
        parts |= {"0": "0", "1": "1"}
    elif are_a_pair(label.levels) and not any(given.get(key) for key in label.levels):
        one, why = likely_one(label)
        parts |= {key: "1" if key == one else "0" for key in label.levels}
        choices.assumed.append(f"{quoted(label.values[one].written)} counts as 1, as {why}.")
    choices.parts = {key: given.get(key) or parts.get(key, "") for key in label.values}

    if unplaced := list(map(quoted, choices.values_in(""))):
        words = f"In {label.name}, choose class 1, class 0 or left out for {listed(unplaced)}."
        need: Need = {"words": words}
        if choices.values_in("1"):
            rest: Part = "out" if choices.values_in("0") else "0"
            placed = {key: part or rest for key, part in choices.parts.items()}
            button = "Leave the rest out" if rest == "out" else "Count the rest as class 0"
            need["remedies"] = {button: {"label": label.index, "parts": placed}}
        choices.needs.append(need)
    elif lacking := [part for part in "10" if part not in choices.parts.values()]:
        choices.needs.append({"words": f"Choose a value of {label.name} for class {lacking[0]}."})


def choose_axes(picks: Picks, choices: Choices) -> None:
    possible = [column for column in choices.numeric if column is not choices.label]
    across = picked(possible, picks.get("across"))
    up = picked([column for column in possible if column is not across], picks.get("up"))
    free = [column for column in possible if column not in (across, up)]
    free.sort(key=lambda column: (column.counts_rows, not column.is_varied, column.may_be_id))
    offers = iter(free)
    choices.across, choices.up = across or next(offers), up or next(offers)
    if len(possible) == 2 and not (across or up):  # then the table's order is the natural one
        choices.across, choices.up = possible

    assumed = [axis for axis in (choices.across, choices.up) if axis not in (across, up)]
    if counter := next((axis for axis in assumed if axis.counts_rows), None):
        words = "looks like row numbers, but no other column of numbers is left for its axis"
        choices.assumed.append(f"{quoted(counter.name)} {words}.")
    elif len(possible) > 2 and len(assumed) == 2:
        names = f"{quoted(choices.across.name)} and {quoted(choices.up.name)}"
        choices.assumed.append(f"The axes are {names}, the first that look like measurements.")


def why_barred(column: Column, numeric: list[Column]) -> str:
    """Why it can't be a further column, if it can't."""
    if not any(column.cells):
        return "empty"
    return "" if column in numeric or column.values else f"over {MOST_VALUES} categories"


def choose(table: Table, picks: Picks) -> Choices:
    kinds = picks.get("kinds", {})

    def is_numeric(column: Column) -> bool:
        kind = kinds.get(str(column.index))
        return kind == "numbers" if kind else column.is_numeric

    choices = Choices(list(filter(is_numeric, table.columns)))
    if len(choices.numeric) < 2:
        raise TableError("The axes need two columns of numbers.")
    choose_label(table, picks, choices)
    if choices.label:
        choose_parts(choices.label, picks, choices)
    choose_axes(picks, choices)
    choices.further = [
        column
        for column in table.columns
        if column.index in picks.get("further", [])
        and column not in (choices.label, choices.across, choices.up)
        and not why_barred(column, choices.numeric)
    ]
    if (excess := len(choices.further) - MOST_FURTHER) > 0:
        words = f"Untick {excess} of the further columns: the limit is {MOST_FURTHER}."
        choices.needs.append({"words": words})
    return choices
