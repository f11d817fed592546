"""A notebook under construction, whose cells need no import from `snippets/`."""

from collections.abc import Iterable

import nbformat
from nbformat import NotebookNode, v4

from lessonkit.runtime.modules import Module, Snippets, Statement
from lessonkit.runtime.standalone import Line, gather, lay_out
from lessonkit.scripts.jobs import Result
from lessonkit.scripts.svg import picture

METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}


def join(lines: list[Line]) -> str:
    return "\n".join(text for text, _ in lines)


def printed(text: str) -> list[NotebookNode]:
    return [v4.new_output("stream", name="stdout", text=text)] if text else []


def drawn(svg: str, alt: str) -> NotebookNode:
    data = {"image/svg+xml": picture(svg).light, "text/plain": alt}
    metadata = {"needs_background": "light"}
    output: NotebookNode = v4.new_output("display_data", data, metadata=metadata)
    return output


class Notebook:
    def __init__(self, snippets: Snippets) -> None:
        self.snippets = snippets
        self.cells: list[NotebookNode] = []
        # Cells share their names, so this tracks which statement each name now stands for.
        self.meaning: dict[str, Statement | None] = {}

    def add(self, cell: NotebookNode) -> None:
        if cell.source.strip():
            cell.id = f"cell-{len(self.cells)}"  # and not a random one, so that builds agree
            self.cells.append(cell)

    def text(self, markdown: str) -> None:
        self.add(v4.new_markdown_cell(markdown.strip("\n")))

    def code(self, source: str, outputs: Iterable[NotebookNode] = (), **metadata: object) -> None:
        self.add(v4.new_code_cell(source.strip("\n"), outputs=list(outputs), metadata=metadata))

    def hidden(self, source: str) -> None:
        self.code(source, jupyter={"source_hidden": True}, tags=["setup"])

    def ran(self, statements: Iterable[Statement]) -> None:
        for statement in statements:
            self.meaning |= dict.fromkeys(statement.binds, statement)

    def forget_changed(self, result: Result) -> None:
        """A later cell that needs a value which this run changed gets it afresh."""
        for name, before in result.at_start.items():
            if result.at_end.get(name) != before:
                self.meaning[name] = None

    def provide(self, module: Module, leave: Statement | None = None) -> None:
        """Add a folded cell with what the module needs and no cell has given.

        The module's own code must be the next to run, or else the statement to `leave`.
        """
        needed, _ = gather(module, self.snippets)
        missing = [
            statement
            for statement in needed.statements
            if statement is not leave
            and any(self.meaning.get(name) is not statement for name in statement.binds)
        ]
        if missing or leave:
            helpers = join(lay_out(needed.imports, missing, []))
            note = "# Definitions and data for the cells below. Run this cell too.\n"
            self.hidden(helpers and note + helpers)
        self.meaning |= dict.fromkeys(found.binds for found in needed.imports)
        self.ran(module.statements)
        self.ran(needed.statements)  # the module's import lines only restate these

    def own_code(self, module: Module) -> str:
        """The module without its imports from `snippets/`."""
        needed, own = gather(module, self.snippets)
        return join(lay_out(needed.imports, [], own))

    def dump(self) -> bytes:
        notebook = v4.new_notebook(cells=self.cells, metadata=METADATA)  # which validates it
        return str(nbformat.writes(notebook)).encode()
