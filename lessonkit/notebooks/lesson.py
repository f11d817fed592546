"""A lesson as a notebook, from the same Markdown and snippets as its page."""

import re
from urllib.parse import urljoin

from lessonkit.blocks import panels
from lessonkit.course import Course, Page
from lessonkit.document import Block, Fence, Formula, Part
from lessonkit.figures import picture
from lessonkit.notebooks.cells import Notebook, drawn, printed


class LessonNotebook(Notebook):
    def __init__(self, course: Course, page: Page, site_url: str | None) -> None:
        super().__init__(course.snippets)
        self.course = course
        self.source_url = site_url and urljoin(site_url, page.path.removeprefix("docs/"))
        self.prose = ""

    def link(self, found: re.Match[str]) -> str:
        """A link to the published site, or just its words if the site has no address."""
        if not self.source_url:
            return found[1]
        target = urljoin(self.source_url, found[2] or self.source_url)
        return "[{}]({}{})".format(found[1], re.sub(r"(/index)?\.md$", "/", target), found[3])

    def flush(self) -> None:
        prose = re.sub(r"\[([^]]+)\]\(([\w./-]+\.md|)(#[\w-]+|)\)", self.link, self.prose)
        prose = re.sub(r"(?m) ?\{ ?[#.][\w .-]+\}$", "", prose)
        for section in re.split(r"(?m)^(?=## )", prose):
            self.text(section)
        self.prose = ""

    def write(self, parts: list[Part]) -> None:
        for part in parts:
            match part:
                case str():
                    self.prose += part
                case Formula():
                    sign = "$$" if part.display else "$"
                    self.prose += f"{sign}{part.tex}{sign}{part.tail}"
                case Fence():
                    self.prose += part.source
                case Block():
                    self.block(part)

    def block(self, block: Block) -> None:
        course = self.course
        match block.name:
            case "example" | "figure":
                self.flush()
                module = course.script(block.argument, block.place)
                outputs = printed(course.runner.result(course.job(module)).output)
                if block.name == "figure":
                    outputs += [drawn(picture(s).light, alt) for s, alt in panels(course, block)]
                self.code(self.provide(module), outputs)
            case "definition" | "reference":
                self.flush()
                statement = course.definition(block.argument, block.place)
                self.provide(course.importer(statement.module, [block.argument]), leave=statement)
                self.code(statement.text)
            case "goals":
                self.prose += f"**In {block.argument} you will**\n"
            case _:
                self.prose += f"**{block.argument or block.name.title()}**\n"
        self.write(block.children)


def lesson_notebook(course: Course, page: Page, parts: list[Part], site_url: str | None) -> bytes:
    notebook = LessonNotebook(course, page, site_url)
    notebook.write(parts)
    notebook.flush()
    return notebook.dump()
