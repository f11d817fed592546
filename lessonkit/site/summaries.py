"""Each page in brief, from its own words and figures: for lists of pages, and for sharing."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TypedDict

from lessonkit.exercises.choice import choices_with_formulas
from lessonkit.markup.page import ListedExercise, Page, Published
from lessonkit.pages.examples import first_shown, short_name
from lessonkit.runtime.problem import Place, Problem, suggest
from lessonkit.scripts.svg import Picture
from lessonkit.site.covers import cover_of
from lessonkit.site.sections import searched_part, sections_of, text_of
from lessonkit.site.sharing import sharing_card
from lessonkit.source.addresses import is_lesson
from lessonkit.source.parts import blocks_in
from lessonkit.source.problems import Problems

HOME = "index.md"
HOUR = 60
PURPOSE = re.compile(r"</h1>\s*(<p>.*?</p>)", re.DOTALL)


class ListedExample(TypedDict):
    id: str
    anchor: str


class Tasks(TypedDict):
    """What a reader can do on a page. web/src/work/page/catalogue.ts is told this."""

    exercises: list[ListedExercise]
    examples: list[ListedExample]
    choices: list[str]


@dataclass(frozen=True)
class Summary:
    title: str
    purpose: str  # as plain text
    is_lesson: bool
    minutes: int | None
    card: str  # the address of the picture for sharing
    covers: dict[str, str]  # a lesson's small picture: its address, by scheme
    tasks: Tasks


@lru_cache(maxsize=256)
def purpose_in(html: str) -> str:
    """
    >>> purpose_in("<h1>A</h1> <p>Is <code>a</code> &lt; b?</p><p>No.</p>"), purpose_in("<p>A</p>")
    ('Is a < b?', '')
    """
    found = PURPOSE.search(html)
    return text_of(searched_part(found[1])) if found else ""


def minutes_of(page: Page) -> int | None:
    times = (block.argument for block in blocks_in(page.document.parts) if block.name == "goals")
    found = re.search(r"(\d+) minutes", next(times, ""))
    return int(found[1]) if found else None


def tasks_of(page: Page) -> Tasks:
    """An example that several pages show belongs to the one that has its anchor."""
    examples = [
        ListedExample(id=short_name(module), anchor=module.dotted)
        for module, place in first_shown(page.tools, page.document.parts).items()
        if page.examples.get(module.dotted) == place
    ]
    return Tasks(
        exercises=page.exercises, examples=examples, choices=choices_with_formulas(page.html)
    )


def summary_of(page: Page, cover: Picture | None, course: str, files: Published) -> Summary:
    title = next((section.title for section in sections_of(page.html)), course)
    covers = {}
    if cover and is_lesson(page.path):
        for scheme, svg in (("light", cover.light), ("dark", cover.dark)):
            covers[scheme] = files.add_hashed(f"cover-{scheme}.svg", svg.encode())
    card = files.add_hashed("card.png", sharing_card(title, course, cover))
    purpose = purpose_in(page.html)
    return Summary(
        title, purpose, is_lesson(page.path), minutes_of(page), card, covers, tasks_of(page)
    )


def summarise(
    pages: Mapping[str, Page], course: str, files: Published, problems: Problems
) -> dict[str, Summary]:
    """By each page's name in the navigation. One with no figure borrows the home page's."""
    covers = {}
    for name, page in pages.items():
        if not page.problems and not page.document.problems:  # or this would only repeat them
            with problems.noting(Place(page.path, 1)):
                covers[name] = cover_of(page)
    return {
        name: summary_of(page, covers.get(name) or covers.get(HOME), course, files)
        for name, page in pages.items()
    }


def check_short_path(home: Page, names: object, summaries: Mapping[str, Summary]) -> None:
    """`names` is what the front matter gives as `short_path`. The page promises an hour."""
    place = home.document.place_of("short_path")
    if not isinstance(names, list):
        raise Problem(place, "short_path is a list of lessons, named as in nav")
    minutes = {name: summary.minutes for name, summary in summaries.items() if summary.minutes}
    for name in map(str, names):
        if name not in minutes:
            cause = f"{name} is not a lesson with its minutes in a goals block"
            raise Problem(home.document.place_of(name), cause + suggest(name, minutes))
    if (total := sum(minutes[name] for name in names)) > HOUR:
        raise Problem(place, f"these lessons take {total} minutes, which is more than an hour")
