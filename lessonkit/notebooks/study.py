"""A longer notebook from `snippets/notebooks/`: as a page, and as a download.

Its prose is converted and checked like any page's. mkdocs-jupyter runs its code.
"""

import re
from functools import lru_cache
from html import escape
from pathlib import Path

import jupytext
from nbformat import NotebookNode

from lessonkit.markup.code import library_links, listing
from lessonkit.markup.page import Page
from lessonkit.notebooks import jupyter
from lessonkit.notebooks.notebook import Notebook
from lessonkit.notebooks.prose import for_notebook
from lessonkit.pages.images import images
from lessonkit.runtime import PACKAGES
from lessonkit.runtime.modules import Module
from lessonkit.runtime.problem import Place, Problem
from lessonkit.scripts.tools import Tools
from lessonkit.source.addresses import name_in_nav

IMPORT = re.compile(
    rf"^from (?:{'|'.join(PACKAGES)})\b\S* import (?:\([^)]*\)|.*)\n?", re.MULTILINE
)
SLOT = re.compile(r'<div data-cell="(\d+)"></div>')


@lru_cache(maxsize=32)
def cells_of(module: Module) -> list[tuple[int, NotebookNode]]:
    """Each cell that holds anything, and the line on which its text starts."""
    cells, line = [], 0
    for cell in jupytext.reads("\n".join(module.lines), fmt="py:percent").cells:
        if first := cell.source.strip().partition("\n")[0]:
            later = enumerate(module.lines[line:], line + 1)
            start = next((number for number, text in later if first in text), line + 1)
            cells.append((start, cell))
            line = start + cell.source.strip().count("\n")
    return cells


def check_cells(module: Module) -> None:
    """Jupytext would take such code for prose, or such prose for code."""
    in_prose = False
    for number, line in enumerate(module.lines, 1):
        if line.startswith("# %%"):
            in_prose = "[markdown]" in line or "[md]" in line
            if not in_prose and re.match(r"# %% *(\[|markdown)", line):
                raise Problem(Place(module.path, number), "start prose with # %% [markdown]")
        elif in_prose and line.strip() and not line.startswith("#"):
            raise Problem(Place(module.path, number), "start a cell of code with # %%")


class Study:
    def __init__(self, module: Module) -> None:
        check_cells(module)
        self.module = module

    def markdown(self) -> str:
        """The prose with each line where it is in the source, and a slot for each code cell."""
        lines = [""] * len(self.module.lines)
        for start, cell in cells_of(self.module):
            text = cell.source.strip()
            own = (
                [f'<div data-cell="{start}"></div>']
                if cell.cell_type == "code"
                else text.split("\n")
            )
            lines[start - 1 : start - 1 + len(own)] = own
        return "\n".join(lines)

    def add_code(self, notebook: Notebook, start: int, source: str) -> None:
        if start == min(self.code_cells()):
            notebook.provide(self.module)
        notebook.code(IMPORT.sub("", source).strip() or "# Defined in the cell above.")

    def download(self, tools: Tools, site_url: str | None) -> bytes:
        notebook = Notebook(tools.snippets)
        for start, cell in cells_of(self.module):
            if cell.cell_type == "code":
                self.add_code(notebook, start, cell.source)
            else:
                notebook.text(for_notebook(cell.source, self.module.path, site_url))
        return notebook.dump()

    def code_cells(self) -> dict[int, NotebookNode]:
        return {start: cell for start, cell in cells_of(self.module) if cell.cell_type == "code"}

    def stage(self, tools: Tools) -> Path:
        """The folder from which mkdocs-jupyter will run the code.

        A plain run comes first, since that gives a failure its line and a time limit.
        """
        tools.run(self.module)
        notebook = Notebook(tools.snippets)
        notebook.code(jupyter.PRELUDE, tags=["setup"])
        for start, cell in self.code_cells().items():
            self.add_code(notebook, start, cell.source)
        return jupyter.stage(notebook.dump(), name_in_nav(self.module.path))

    def fill_slots(self, page: Page, html: str, rendering: str) -> str:
        """The page, with each code cell and the outputs that mkdocs-jupyter rendered for it."""
        cells = self.code_cells()
        outputs = dict(zip(cells, jupyter.outputs_in(rendering), strict=True))
        links = library_links(page, Place(page.path, 1))

        def cell_html(slot: re.Match[str]) -> str:
            start = int(slot[1])
            cell, (text, pictures) = cells[start], outputs[start]
            place = Place(page.path, start - 1)
            code = listing(cell.source, links)
            if IMPORT.search(cell.source):
                code = f"<details><summary>Imports</summary>{code}</details>"
            body = f'<figure class="definition" data-search-exclude>{code}'
            if text.strip():
                body += f'<div class="output"><pre tabindex="0">{escape(text.rstrip())}</pre></div>'
            body += "</figure>"
            for svg in pictures:
                if not (alt := cell.metadata.get("alt")):
                    raise Problem(place, 'this cell draws, so start it with # %% alt="…"')
                drawn = images(page, svg, alt, place)
                body += f'<figure data-figure><div class="panels">{drawn}</div></figure>'
            return body

        return SLOT.sub(cell_html, html)
