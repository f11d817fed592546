"""The index that the browser searches. `web/src/search/ranking.ts` reads it."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import PurePosixPath
from textwrap import shorten
from typing import Any, NamedTuple
from urllib.parse import urldefrag

from lessonkit.markup.page import Page
from lessonkit.runtime.problem import Place, Problem
from lessonkit.site.glossary import OTHER_NAMES, terms_in
from lessonkit.site.sections import sections_of
from lessonkit.source.addresses import is_lesson
from lessonkit.source.reader import Document

INDEX = "search/index.json"
ABOUT = "About"  # the part of the navigation that is not for learners
SOLUTION = "_solution.py"  # a study whose headings would give its answers away
LIBRARY = "docs/reference.md"  # where each heading is a name
MENTIONS = 0.7  # the boost of a section that looks up or sums up what a lesson teaches


class Listing(NamedTuple):
    """What the navigation and the front matter say of a page."""

    title: str
    part: str | None
    settings: object  # `search` in the front matter


@dataclass
class Entry:
    """A place that search can lead to."""

    address: str
    within: str  # its page, or a page's part of the course
    title: str
    text: str
    boost: float = 0  # with none, it is found only by one of its names
    names: list[str] = field(default_factory=list)  # a search for just this puts it first


@dataclass
class GlossaryEntry:
    definition: Entry
    taught_at: str


def search_settings(document: Document, given: object) -> Mapping[str, Any]:
    """Check what the front matter gives as `search`."""
    kinds = {"exclude": (bool,), "boost": (int, float)}
    if isinstance(given, dict) and all(type(given[key]) in kinds.get(key, ()) for key in given):
        return given
    cause = "write search: {exclude: true} to leave the page out, or {boost: 2} to raise it"
    raise Problem(document.place_of("search:"), cause)


def page_entries(page: Page, listing: Listing) -> Iterator[Entry]:
    settings = search_settings(page.document, listing.settings)
    if settings.get("exclude"):
        return
    for anchor, title, text in sections_of(page.html):
        teaches = is_lesson(page.path) and anchor != "recap"
        boost = settings.get("boost", 1 if teaches else MENTIONS)
        if anchor:
            names = [title] if page.path == LIBRARY else []
            yield Entry(f"{page.url}#{anchor}", listing.title, title, text, boost, names)
        else:
            yield Entry(page.url, listing.part or "", title, text, boost, [title, listing.title])


def about_entries(page: Page, listing: Listing) -> Iterator[Entry]:
    """Only the top of the page, to be found by its title or its file's name."""
    for _, title, text in sections_of(page.html)[:1]:
        names = [title, listing.title, PurePosixPath(page.path).stem]
        yield Entry(page.url, ABOUT, title, shorten(text, 170, placeholder="…"), names=names)


def glossary_entries(glossary: Page, places: set[str]) -> Iterator[GlossaryEntry]:
    for term in terms_in(glossary.html, glossary.url):
        also = f" {OTHER_NAMES} {', '.join(term.other_names)}." if term.other_names else ""
        definition = Entry(
            f"{glossary.url}#{term.anchor}",
            "Glossary",
            term.name,
            term.meaning + also,
            names=[term.name, *term.other_names],
        )
        place = term.taught_at if term.taught_at in places else urldefrag(term.taught_at).url
        yield GlossaryEntry(definition, place)


def search_index(pages: list[tuple[Page, Listing]], glossary: Page | None) -> bytes:
    sections: list[Entry] = []
    for page, listing in pages:
        entries = (
            about_entries if listing.part == ABOUT or page.path.endswith(SOLUTION) else page_entries
        )
        with page.problems.noting(Place(page.path, 1)):
            sections += entries(page, listing)
    terms = glossary_entries(glossary, {entry.address for entry in sections}) if glossary else ()
    index = {"sections": list(map(asdict, sections)), "terms": list(map(asdict, terms))}
    return json.dumps(index, ensure_ascii=False, separators=(",", ":")).encode()
