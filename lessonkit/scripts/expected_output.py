"""The output that ends an example's docstring: checking it, and writing it afresh."""

import doctest
import re
from textwrap import dedent, indent

from lessonkit.runtime.modules import Module
from lessonkit.runtime.problem import Place, Problem

HEADING = re.compile(r"^Output:$", re.MULTILINE)
REFRESH = "uv run python -m lessonkit.refresh"


def tidy(output: str) -> str:
    """Output without the spaces that editors and formatters strip from a docstring."""
    lines = [line.rstrip() for line in output.expandtabs().split("\n")]
    return dedent("\n".join(lines)).strip("\n") + "\n"


def check_output(module: Module, printed: str) -> None:
    _, *expected = HEADING.split(module.docstring, maxsplit=1)
    if printed and not expected:
        cause = f"an example's docstring must end with its output; `{REFRESH}` writes it"
        raise Problem(Place(module.path, 1), cause)
    want, got = tidy("".join(expected)), tidy(printed)
    checker = doctest.OutputChecker()
    if not checker.check_output(want, got, doctest.DONT_ACCEPT_TRUE_FOR_1):
        change = checker.output_difference(doctest.Example("", want), got, doctest.REPORT_UDIFF)
        line = next((n for n, text in enumerate(module.lines, 1) if text == "Output:"), 1)
        cause = f"the output has changed; if that is right, run `{REFRESH}`\n{change.rstrip()}"
        raise Problem(Place(module.path, line), cause)


def with_output(module: Module, printed: str) -> str:
    """The module's text, with `printed` as its expected output."""
    summary = HEADING.split(module.docstring)[0].strip() or "An example."
    docstring = summary
    if printed:
        docstring += f"\n\nOutput:\n{indent(tidy(printed), '    ')}"
    escaped = docstring.replace("\\", "\\\\").replace('"""', r"\"\"\"")
    above = module.lines[: module.tree.body[0].lineno - 1] if module.docstring else []
    return "\n".join([*above, f'"""{escaped}"""', "", module.code, ""])
