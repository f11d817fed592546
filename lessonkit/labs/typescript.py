"""Writes web/src/lab/description.ts, from description.py and the catalogue."""

import json
from collections.abc import Iterable
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from lessonkit.labs import catalogue, description

FILE = Path("web/src/lab/description.ts")
COMMAND = "uv run python -m lessonkit.labs.typescript"
NAMED = {
    str: "string",
    bool: "boolean",
    int: "number",
    float: "number",
    NoneType: "null",
    description.Pair: "Pair",
}
NAMES: dict[str, Iterable[str]] = {
    "ReadoutName": catalogue.READOUTS,
    "ShowName": catalogue.SHOW,
    "PanelName": catalogue.PANELS,
    "HeightName": catalogue.HEIGHTS,
    "SliderName": catalogue.SLIDERS,
    "HandleName": get_args(catalogue.Handle),
}


def spelled(hint: object) -> str:
    """A Python type in TypeScript. `Annotated` gives the spelling outright.

    >>> spelled(dict[str, list[tuple[str, int]]] | None)
    'Record<string, [string, number][]> | null'
    """
    origin, parts = get_origin(hint), get_args(hint)
    if hint in NAMED:
        return NAMED[hint]
    if isinstance(hint, type) and is_typeddict(hint):
        return hint.__name__
    if origin is Annotated:
        return str(parts[1])
    if origin is Literal:
        return json.dumps(parts[0])
    if origin is list:
        return f"{spelled(parts[0])}[]"
    if origin is tuple:
        return f"[{', '.join(map(spelled, parts))}]"
    if origin is dict:
        return f"Record<{', '.join(map(spelled, parts))}>"
    if origin in (Union, UnionType):
        return " | ".join(map(spelled, parts))
    raise TypeError(f"{hint} has no spelling in TypeScript yet")


def field(name: str, hint: object) -> str:
    if get_origin(hint) is NotRequired:
        name, hint = f"{name}?", get_args(hint)[0]
    return f"  {name}: {spelled(hint)};\n"


def interface(shape: type) -> str:
    comment = f"/** {shape.__doc__} */\n" if shape.__doc__ else ""
    hints = get_type_hints(shape, include_extras=True)
    fields = "".join(field(name, hint) for name, hint in hints.items())
    return f"{comment}export interface {shape.__name__} {{\n{fields}}}"


def one_of(kind: str, names: Iterable[str]) -> str:
    choices = "".join(f'\n  | "{name}"' for name in names)
    return f"export type {kind} ={choices};"


def typescript() -> str:
    heights = {name: panel.height for name, panel in catalogue.PANELS.items()}
    parts = [
        f"// Generated from lessonkit/labs/ by `{COMMAND}`. Don't edit it.",
        "export type Pair = [number, number];",
        f"export type Model = {spelled(description.Model)};",
        *(interface(shape) for shape in vars(description).values() if is_typeddict(shape)),
        f"export const PANEL_WIDTH = {catalogue.PANEL_WIDTH};",
        f"export const PANEL_HEIGHTS = {json.dumps(heights, indent=2)};",
        *(one_of(kind, names) for kind, names in NAMES.items()),
    ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    FILE.write_text(typescript(), encoding="utf-8", newline="\n")
