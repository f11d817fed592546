"""A finished page as plain text, cut at its headings."""

import re
from functools import lru_cache
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag

# These go before parsing, which is slow, and they are most of a lesson's tags.
DRAWN = re.compile(r"<(bdi|svg|pre|style|script)\b.*?</\1>", re.DOTALL)
# Exercises are among what is marked, so that a result never gives an answer away.
UNSEARCHED = "[data-search-exclude], .headerlink, .anchor-link, .jp-CodeCell"
# These would be garbled as a line of text.
STACKED = "div.formula, math:has(msup, mfrac, msqrt, msubsup)"
HEADINGS = ("h1", "h2", "h3", "h4")


class Section(NamedTuple):
    anchor: str  # empty for the top of the page
    title: str
    text: str


def searched_part(html: str) -> BeautifulSoup:
    page = BeautifulSoup(DRAWN.sub("", html), "html.parser")
    for part in page.select(UNSEARCHED):
        part.extract()
    for formula in page.select(STACKED):
        formula.replace_with("…")
    return page


def text_of(element: Tag) -> str:
    return " ".join(element.get_text().replace("\N{FUNCTION APPLICATION}", " ").split())


@lru_cache(maxsize=256)
def sections_of(html: str) -> list[Section]:
    """A glossary's terms are left out, for search takes each on its own.

    >>> sections_of('<h1 id="a">A</h1>One <b data-search-exclude>two</b><h2 id="b">B</h2>x &lt; 3')
    [Section(anchor='', title='A', text='One'), Section(anchor='b', title='B', text='x < 3')]
    """
    page = searched_part(html)
    for terms in page.select("dl:has(> dt[id])"):
        terms.extract()
    for item in page.find_all(["li", "tr"]):
        item.insert(0, " • ")
    headings: list[tuple[str, str]] = []
    for heading in page.find_all(HEADINGS, id=True):
        headings.append((str(heading["id"]) if headings else "", text_of(heading)))
        heading.replace_with("\0")
    _, *texts = text_of(page).split("\0")
    return [
        Section(anchor, title, text.strip())
        for (anchor, title), text in zip(headings, texts, strict=True)
    ]
