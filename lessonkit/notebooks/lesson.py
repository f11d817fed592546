"""A lesson as a notebook, from the same Markdown and snippets as its page."""

import re
from collections.abc import Iterable

from lessonkit.markup.page import Page
from lessonkit.markup.pieces import DefinitionCell, ExerciseCell, NewCell, NotebookPiece, ScriptCell
from lessonkit.notebooks.notebook import Notebook, drawn, printed
from lessonkit.notebooks.prose import for_notebook
from lessonkit.pages.kinds import kind_of
from lessonkit.scripts.jobs import GRADER
from lessonkit.scripts.library import importer
from lessonkit.source.parts import Block, Fence, Formula

# The grader and each exercise's rules get names of their own, apart from the learner's.
CHECK = """\
# This checks the exercises. Run this cell too.
def _check(function, rules):
    grader, exercise = {{}}, {{}}
    exec({grader!r}, grader)
    exec(rules, exercise)
    print(grader["as_text"](grader["judge"](function, exercise)))
    grader["illustrate"](function, exercise)"""


class LessonNotebook(Notebook):
    def __init__(self, page: Page, site_url: str | None) -> None:
        super().__init__(page.tools.snippets)
        self.page = page
        self.site_url = site_url
        self.prose = ""  # since the last cell
        self.has_checker = False

    def end_prose(self) -> None:
        prose = for_notebook(self.prose, self.page.path, self.site_url)
        for section in re.split(r"(?m)^(?=## )", prose):
            self.text(section)
        self.prose = ""

    def write(self, contents: Iterable[NotebookPiece]) -> None:
        for content in contents:
            match content:
                case str():
                    self.prose += content
                case Formula():
                    sign = "$$" if content.display else "$"
                    self.prose += f"{sign}{content.tex}{sign}{content.tail}"
                case Fence():
                    self.prose += content.source
                case Block():
                    self.write(kind_of(content).cells(self.page, content))
                case NewCell():
                    self.end_prose()
                case ScriptCell():
                    self.script(content)
                case DefinitionCell():
                    self.definition(content)
                case ExerciseCell():
                    self.exercise(content)

    def script(self, cell: ScriptCell) -> None:
        self.end_prose()
        outputs = [*printed(cell.result.output), *(drawn(*picture) for picture in cell.pictures)]
        self.provide(cell.module)
        self.code(self.own_code(cell.module), outputs)
        self.forget_changed(cell.result)

    def definition(self, cell: DefinitionCell) -> None:
        self.end_prose()
        self.provide(importer(cell.statement.module, [cell.name]), leave=cell.statement)
        self.code(cell.statement.text)

    def exercise(self, cell: ExerciseCell) -> None:
        self.end_prose()
        if not self.has_checker:
            self.hidden(CHECK.format(grader=GRADER))
            self.has_checker = True
        rules = f"_rules_{cell.id.replace('-', '_')}"
        self.hidden(f"# What the next cell is checked against.\n{rules} = {cell.rules!r}")
        self.provide(cell.starter)
        code = self.own_code(cell.starter)
        outputs = printed(f"{cell.result.starter_feedback}\n")
        outputs += [drawn(svg, "What this code's model does") for svg in cell.result.pictures]
        self.code(f"{code}\n\n\n_check({cell.function}, {rules})", outputs)


def lesson_notebook(page: Page, site_url: str | None) -> bytes:
    notebook = LessonNotebook(page, site_url)
    notebook.write([*page.document.parts, NewCell()])
    return notebook.dump()
