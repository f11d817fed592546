"""What Copy and Download give: a stand-alone script with only the formulas of what it imports.

The build runs the whole script, checks and all. A copy is gathered in the same way, but from files
that have been made plain, so whatever only their checks and annotations needed is never put in.
"""

import ast
import re
from collections.abc import Iterator
from functools import lru_cache

from lessonkit.runtime.modules import Module, Snippets, bare_arguments
from lessonkit.runtime.problem import Place
from lessonkit.runtime.standalone import gather, lay_out

CHECKS = "boundaries.checks"
# A script that names one of these may be catching it, to show a check at work.
CHECK_ERRORS = {"ValueError", "Exception", "BaseException"}
NEEDS_MATPLOTLIB = "# This draws, so it needs matplotlib: pip install numpy matplotlib"

# The numbers of a first and a last line, and the lines to put in place of them and all between.
Edit = tuple[int, int, list[str]]


def without_checks(module: Module) -> Iterator[Edit]:
    """A check is a line of the library that only applies something from `boundaries.checks`."""
    checks = {found.binds for found in module.imports if found.module.startswith(CHECKS)}
    for node in ast.walk(module.tree):
        match node:
            case ast.Expr(ast.Call(ast.Name(name))) if name in checks and module.in_library:
                yield node.lineno, node.end_lineno or node.lineno, []
            case ast.FunctionDef(decorator_list=[ast.Name(name) as above]) if name in checks:
                yield above.lineno, above.lineno, []


def bare_signatures(module: Module) -> Iterator[Edit]:
    for node in ast.walk(module.tree):
        if isinstance(node, ast.FunctionDef):
            above_body = range(node.lineno, node.body[0].lineno)
            ends = [n for n in above_body if re.match(r"[^#]*:\s*(#|$)", module.lines[n - 1])]
            if ends:  # otherwise the body shares the signature's line
                signature = f"def {node.name}({bare_arguments(node)}):"
                yield node.lineno, ends[-1], [" " * node.col_offset + signature]


def bare_variables(module: Module) -> Iterator[Edit]:
    """A field of a class must have a type, so it only loses the library's names for arrays."""
    classes = [node for node in ast.walk(module.tree) if isinstance(node, ast.ClassDef)]
    fields = [node for definition in classes for node in definition.body]
    for node in ast.walk(module.tree):
        if isinstance(node, ast.AnnAssign):
            line = module.lines[node.lineno - 1]
            below = "\n".join(module.lines[node.lineno : node.lineno + 1])
            if below.strip() == f"return {ast.unparse(node.target)}" and module.in_library:
                # It has a name only so that it can have a type.
                yield (
                    node.lineno,
                    node.lineno + 1,
                    [re.sub(r"\w+: [^=]+ =", "return", line, count=1)],
                )
                continue
            if node not in fields:
                line = re.sub(r"^(\s*\w+): [^=]+ = ", r"\1 = ", line)
            elif module.in_library:
                line = re.sub(r"\b(Floats|Ints)\b", "np.ndarray", line)
            yield node.lineno, node.lineno, [line]


def short_docstrings(module: Module) -> Iterator[Edit]:
    """A docstring is cut to its first line, if that is a paragraph by itself."""
    for node in ast.walk(module.tree):
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)) and ast.get_docstring(node):
            first, last = node.body[0].lineno, node.body[0].end_lineno or 0
            text = "\n".join(module.lines[first - 1 : last])
            if summary := re.match(r'( *""".*[^"\n])\n\n', text):
                yield first, last, [f'{summary[1]}"""']


@lru_cache(maxsize=2048)
def made_plain(module: Module) -> Module:
    steps = (without_checks, bare_signatures, bare_variables, short_docstrings)
    edits = [edit for step in steps for edit in step(module)]
    lines = list(module.lines)
    for first, last, replacement in sorted(edits, reverse=True):
        lines[first - 1 : last] = replacement
    return Module(module.path, "\n".join(lines)) if edits else module


class PlainSnippets(Snippets):
    """The same folder, with each file made plain."""

    def __init__(self, whole: Snippets) -> None:
        super().__init__(whole.folder)
        self.whole = whole
        self.names = whole.names

    def file(self, name: str, asked_at: Place) -> Module:
        return made_plain(self.whole.file(name, asked_at))


def snippets_to_copy(module: Module, whole: Snippets) -> Snippets:
    """The plain files, unless what the module prints may depend on a check."""
    for node in ast.walk(module.tree):
        if isinstance(node, ast.ExceptHandler) and node.type is None:
            return whole
        if isinstance(node, ast.Name) and node.id in CHECK_ERRORS:
            return whole
    return PlainSnippets(whole)


def banner(summary: str) -> str:
    """The comment that shows where a script's own lines start."""
    return f"# ---- {summary or 'Your code'} ----"


def copy_of(module: Module, snippets: Snippets) -> str:
    """The formulas that the module uses, a banner, and then its own lines as they are."""
    needed, own = gather(module, snippets_to_copy(module, snippets))
    summary = " ".join(module.summary.split())
    if needed.statements and own:
        own.insert(0, (banner(summary), None))
    lines = [text for text, _ in lay_out(needed.imports, needed.statements, own)]
    if any("import matplotlib" in line for line in lines):
        lines = [NEEDS_MATPLOTLIB, "", *lines]
    if summary and not needed.statements:
        lines = [f"# {summary}", "", *lines]
    return "".join(f"{line}\n" for line in lines)
