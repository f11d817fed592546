"""Gets a lab from its script, and tells any mistake in it at the line where it is written."""

import ast
import reprlib

from pydantic import ValidationError

from lessonkit.labs.checks import Address, Mismatch, check
from lessonkit.labs.spec import Lab, Room, Scene, Steps, nearest_or_all
from lessonkit.runtime.problem import Place, Problem
from lessonkit.scripts.tools import Tools

FIELDS = Lab.model_fields | Steps.model_fields  # Steps has the fields of every control


def load_lab(tools: Tools, name: str, place: Place) -> Lab:
    module = tools.find(name, place)
    given = tools.run(module).lab
    if "LAB" not in module.binders:
        raise Problem(place, f"{name} must set LAB = lab(...)")
    try:
        lab = typed(given)
        check(lab)
    except Mismatch as mismatch:
        line = line_of(module.binders["LAB"][-1].node, mismatch.address)
        raise Problem(Place(module.path, line), str(mismatch)) from None
    return lab


def typed(given: object) -> Lab:
    if not isinstance(given, dict) or "controls" not in given:
        raise Mismatch(f"LAB is {reprlib.repr(given)}; write LAB = lab(...), with no comma after")
    try:
        return Lab.model_validate(given)
    except ValidationError as invalid:
        error = invalid.errors()[0]
    address, value = follow(given, error["loc"])
    if error["type"] == "value_error":
        raise Mismatch(str(error["ctx"]["error"]), *address)
    if error["type"] == "extra_forbidden" and "scores" not in address:
        raise Mismatch(unknown_setting(address), *address)
    raise Mismatch(wrong_type(address, value), *address)


def follow(given: object, steps: Address) -> tuple[Address, object]:
    """The steps that lead somewhere, and what is there. Pydantic adds others, for its unions."""
    address: Address = ()
    for step in steps:
        inside = dict(enumerate(given)) if isinstance(given, list) else given
        if isinstance(inside, dict) and step in inside:
            address, given = (*address, step), inside[step]
    return address, given


def unknown_setting(address: Address) -> str:
    name = str(address[-1])
    if address[0] == "room":
        return f"a room has no setting called {name}{nearest_or_all(name, Room.model_fields)}"
    if len(address) > 1:
        return f"a case has no setting called {name}{nearest_or_all(name, Scene.model_fields)}"
    return f"a lab has no setting called {name}{nearest_or_all(name, Lab.model_fields)}"


def wrong_type(address: Address, value: object) -> str:
    """What was given, and what its setting takes.

    >>> wrong_type(("cases", 2, "degree"), "two")
    "cases[2].degree is 'two', but degree takes a whole number, from 1 up"
    """
    written = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in address)
    setting = str(address[0])
    if "scores" in address:
        setting = "scores"
    elif setting in ("cases", "controls", "tiles"):  # these hold others, to any depth
        setting = [str(step) for step in address if step in FIELDS][-1]
    fields = FIELDS
    if setting == "room" and len(address) > 1:
        setting, fields = str(address[1]), Room.model_fields
    takes = fields[setting].description
    return f"{written[1:]} is {reprlib.repr(value)}, but {setting} takes {takes}"


def line_of(statement: ast.stmt, address: Address) -> int:
    """The line of a setting, or of the nearest thing around it that the statement spells out."""
    node: ast.stmt | ast.expr = getattr(statement, "value", None) or statement
    for step in address:
        inside: dict[object, ast.expr] = {}
        match node:
            case ast.Call(keywords=keywords):
                inside = {keyword.arg: keyword.value for keyword in keywords}
            case ast.Dict(keys, values):
                pairs = zip(keys, values, strict=True)
                inside = {key.value: value for key, value in pairs if isinstance(key, ast.Constant)}
            case ast.List(items) | ast.Tuple(items):
                inside = dict(enumerate(items))
        if step not in inside:
            break
        node = inside[step]
    return node.lineno
