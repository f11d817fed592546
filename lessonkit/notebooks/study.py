"""The longer notebooks in `snippets/notebooks/`, on their way to and from mkdocs-jupyter."""

import base64
import re
from functools import lru_cache
from html import escape, unescape
from pathlib import Path, PurePosixPath

import jupytext
from bs4 import BeautifulSoup
from nbformat import NotebookNode

from lessonkit import cache
from lessonkit.blocks import images
from lessonkit.course import Course, Page, request_for
from lessonkit.document import Formula, Part, read_document
from lessonkit.highlight import listing
from lessonkit.notebooks.cells import Notebook
from lessonkit.runtime.modules import Module
from lessonkit.runtime.problem import Place, Problem
from lessonkit.scripts import TOOLS

IMPORT = re.compile(r"^from boundaries\S* import (?:\([^)]*\)|.*)\n?", re.MULTILINE)
DRAW_AS_THE_SITE_DOES = """\
%matplotlib inline
%config InlineBackend.figure_formats = ["svg"]
%config InlineBackend.print_figure_kwargs = {"bbox_inches": None, "facecolor": "none"}
import matplotlib
matplotlib.rc("svg", fonttype="none", hashsalt="fixed")
matplotlib.rc("axes", facecolor="none")"""


@lru_cache(maxsize=32)
def cells_of(module: Module) -> list[NotebookNode]:
    return list(jupytext.reads("\n".join(module.lines), fmt="py:percent").cells)


@lru_cache(maxsize=32)
def rendered_cells(html: str) -> list[tuple[str, str, list[str]]]:
    """The prose, printed text and pictures of each cell, without Jupyter's styles and scripts."""
    soup = BeautifulSoup(html[html.index('<div class="jupyter-wrapper">') :], "html.parser")
    for anchor in soup.select("a.anchor-link"):
        anchor.attrs |= {"class": "headerlink", "title": "Link to this section"}
    return [
        (
            "".join(prose.decode_contents() for prose in cell.select(".jp-RenderedMarkdown")),
            "".join(text.get_text() for text in cell.select(".jp-OutputArea-output pre")),
            [str(image["src"]).partition(",")[2] for image in cell.select(".jp-RenderedSVG img")],
        )
        for cell in soup.select(".jp-Cell:not(.jp-Cell .jp-Cell, .celltag_setup)")
    ]


class Study:
    def __init__(self, course: Course, module: Module) -> None:
        self.course = course
        self.module = module
        self.name = PurePosixPath(module.path).stem.replace("_", "-")
        self.page = Page(f"docs/notebooks/{self.name}.ipynb", f"notebooks/{self.name}/")

    def prose(self) -> list[Part]:
        """The Markdown cells as one document, with each line where it is in the source."""
        lines, inside = [], False
        for line in self.module.lines:
            inside = "[markdown]" in line if line.startswith("# %%") else inside
            lines.append(line[2:] if inside and not line.startswith("# %%") else "")
        parts, problems = read_document("\n".join(lines), self.module.path)
        self.course.report(*problems)
        return parts

    def notebook(self, prelude: str = "") -> bytes:
        """The notebook, standing alone."""
        notebook, provided = Notebook(self.course.snippets), False
        notebook.code(prelude, tags=["setup"])
        for cell in cells_of(self.module):
            if cell.cell_type != "code":
                notebook.text(cell.source)
                continue
            if not provided:
                notebook.provide(self.module)
                provided = True
            notebook.code(IMPORT.sub("", cell.source).strip() or "# Defined in the cell above.")
        return notebook.dump()

    def stage(self) -> Path:
        """Write the notebook for mkdocs-jupyter to run, and return the folder that holds it.

        That plugin's cache sees only the notebook's bytes, so they must hold all that it depends
        on. A plain run comes first, since that gives a failure its line and a time limit.
        """
        self.course.runner.result(self.course.job(self.module))
        content = self.notebook(f"{DRAW_AS_THE_SITE_DOES}\n# {TOOLS}")
        folder = cache.folder() / "notebooks" / cache.key(content.decode())
        path = folder / self.page.path.removeprefix("docs/")
        if not path.exists() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        return folder

    def restyle(self, html: str) -> str:
        """mkdocs-jupyter's rendering, in the markup of a lesson."""
        course, page, top = self.course, self.page, Place(self.module.path, 1)
        formulas = {" ".join(p.tex.split()): p for p in self.prose() if isinstance(p, Formula)}

        def formula(found: re.Match[str]) -> str:
            part = formulas.get(" ".join(unescape(found[2]).split()))
            if not part or not (request := request_for(part)):
                return found[0]
            return f'<span class="formula">{course.node.draw(request, part.place)}</span>'

        links = {name: page.link(f"reference/#{name}") for name in course.library(top)}
        cells = [cell for cell in cells_of(self.module) if cell.source.strip()]
        body = ""
        for cell, (prose, text, pictures) in zip(cells, rendered_cells(html), strict=True):
            if cell.cell_type != "code":
                body += re.sub(r"(\$\$?)([^$]+)\1", formula, prose)
                continue
            source = "\n".join(self.module.lines)
            place = top._replace(line=source.partition(cell.source)[0].count("\n"))
            code = listing(cell.source, links)
            if IMPORT.search(cell.source):
                code = f"<details><summary>Imports</summary>{code}</details>"
            body += f'<figure class="definition" data-search-exclude>{code}'
            if text.strip():
                body += f'<div class="output"><pre tabindex="0">{escape(text.rstrip())}</pre></div>'
            body += "</figure>"
            for encoded in pictures:
                if not (alt := cell.metadata.get("alt")):
                    raise Problem(place, 'this cell draws, so start it with # %% alt="…"')
                drawn = images(course, page, base64.b64decode(encoded).decode(), alt, place)
                body += f'<figure data-figure><div class="panels">{drawn}</div></figure>'
        return body
