"""Checks the numbers in prose against the values that scripts computed."""

import re
from decimal import Decimal
from typing import Any

from lessonkit.document import Mark
from lessonkit.runtime.problem import Problem, suggest

NUMBER = re.compile(
    r"(?<![\w.^])(?P<digits>[-−]?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?)(?P<percent>\\?%)?"
)


def agrees(written: str, value: float) -> bool:
    """Is the value what was written, to the digits written?

    >>> agrees("2.12", 2.1213), agrees("2.120", 2.1213), agrees("−3", -3.0)
    (True, False, True)
    >>> agrees("93%", 0.9319), agrees("2,000", 2000)
    (True, True)
    """
    digits = Decimal(written.rstrip("\\%").replace("−", "-").replace(",", ""))
    half = 0.5 * 10.0 ** int(digits.as_tuple().exponent)
    scale = 100 if written.endswith("%") else 1
    return abs(float(digits) - scale * value) <= half * (1 + 1e-9)


def flatten(name: str, value: Any) -> list[tuple[str, Any]]:
    if isinstance(value, list):
        return [pair for i, item in enumerate(value) for pair in flatten(f"{name}[{i}]", item)]
    if isinstance(value, dict):
        return [pair for key, item in value.items() for pair in flatten(f"{name}.{key}", item)]
    return [(name, value)]


def look_up(mark: Mark, name: str, values: dict[str, Any], script: str) -> list[tuple[str, float]]:
    """The number, or all the numbers, under a name such as `gap`, `z[-1]` or `model.w`."""
    value: Any = values
    for bracketed, word in re.findall(r"\[([^]]*)\]|([^.[]+)", name):
        step = word or bracketed.strip("'\"")
        try:
            value = value[int(step) if isinstance(value, list) else step]
        except (LookupError, TypeError, ValueError):
            hint = suggest(step, value) if isinstance(value, dict) else ""
            raise Problem(mark.place, f"{script} has no value {name}{hint}") from None
    found = flatten(name, value)
    if not found or any(item is None for _, item in found):
        raise Problem(mark.place, f"{name} in {script} is not a number or a short array")
    return found


def check(mark: Mark, values: dict[str, Any], script: str) -> None:
    wanted = [pair for name in mark.names for pair in look_up(mark, name, values, script)]
    written = list(NUMBER.finditer(mark.before))[-len(wanted) :]
    if not written or mark.before[written[-1].end() :].strip("$*_`)]}\n "):
        raise Problem(mark.place, "this mark must come straight after the number that it checks")
    if len(written) < len(wanted):
        cause = f"this mark names {len(wanted)} numbers, but only {len(written)} come before it"
        raise Problem(mark.place, cause)
    for number, (name, value) in zip(written, wanted, strict=True):
        if not agrees(number[0], value):
            shown = f"{value:.{max(5, len(number[0]) + 1)}g}"
            cause = f"the text says {number[0]}, but {script} gives {name} = {shown}"
            raise Problem(mark.place, cause)
