"""Finds where the site would show a page differently from GitHub's preview of it.

Contributors judge their Markdown by that preview, and Python-Markdown has other rules. So the
text is read both ways, and the two outlines must agree.
"""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import zip_longest
from typing import NamedTuple

from markdown import Markdown
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from lessonkit.runtime.problem import Place, Problem

GITHUB = MarkdownIt().enable(["table", "strikethrough"]).use(deflist_plugin).use(footnote_plugin)
# Those of mkdocs.yml's extensions that decide a page's outline.
SITE = Markdown(
    extensions=[
        "def_list",
        "footnotes",
        "sane_lists",
        "tables",
        "pymdownx.quotes",
        "pymdownx.tilde",
    ],
    extension_configs={
        "footnotes": {"USE_DEFINITION_ORDER": False},
        "pymdownx.tilde": {"subscript": False},
    },
)
NAMES = {
    "p": "a paragraph",
    "ul": "a list",
    "ol": "a numbered list",
    "li": "an item",
    "blockquote": "a quotation",
    "table": "a table",
    "tr": "a row",
    "dd": "a definition",
    "hr": "a rule",
    "pre": "a code block",
    "code": "code",
    "a": "a link",
    "img": "an image",
    "br": "a line break",
    **dict.fromkeys(["em", "strong"], "emphasis"),
    **dict.fromkeys(["s", "del"], "struck-out text"),
    **dict.fromkeys(["h1", "h2", "h3", "h4", "h5", "h6"], "a heading"),
}
NEVER_CLOSED = {
    "br",
    "hr",
    "img",
    "input",
    "link",
    "meta",
    "source",
    "embed",
    "wbr",
    "col",
    "track",
}


class Element(NamedTuple):
    names: tuple[str, ...]  # its own last, after those of the elements around it
    line: int


class Outline(HTMLParser):
    """The elements of some HTML in order, and the tags that have no partner."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.line = 1
        self.item_is_empty = False
        self.open: list[tuple[str, int]] = []
        self.elements: list[Element] = []
        self.unmatched: list[tuple[str, int]] = []
        self.feed(html)
        self.unmatched += self.open

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        around = [name for name, _ in self.open]
        # The two readers differ harmlessly on where a list ends, and on whether an item is a <p>.
        harmless = tag in ("ul", "ol") or (tag == "p" and self.item_is_empty)
        self.item_is_empty = tag in ("li", "dd")
        if tag in NAMES and not harmless:
            holders = [name for name in around if name in ("ul", "ol", "blockquote", "table")]
            self.elements.append(Element(tuple(NAMES[n] for n in [*holders, tag]), self.line))
        if tag not in NEVER_CLOSED:
            self.open.append((tag, self.line))

    def handle_endtag(self, tag: str) -> None:
        if tag in NEVER_CLOSED:
            return
        if tag not in dict(self.open):
            self.unmatched.append((f"/{tag}", self.line))
            return
        while (last := self.open.pop())[0] != tag:
            self.unmatched.append(last)

    def handle_comment(self, data: str) -> None:
        self.line = int(data) if data.isdigit() else self.line

    def handle_data(self, data: str) -> None:
        self.line += data.count("\n")
        self.item_is_empty = self.item_is_empty and not data.strip()


def as_github_shows(tokens: list[Token]) -> str:
    """The HTML, with a comment before each block that gives its line."""
    html = ""
    for index, token in enumerate(tokens):
        if token.map:
            html += f"<!--{token.map[0] + 1}-->"
        own = GITHUB.renderer.render(tokens[index : index + 1], GITHUB.options, {})
        is_lone_image = token.type == "html_block" and own.lstrip().startswith("<img")
        html += f"<p>{own}</p>" if is_lone_image else own  # as the site wraps it
    return html


def indented_code(text: str) -> list[range]:
    """The lines, counted from 0, of each block that is code because it is indented."""
    tokens: list[Token] = []
    GITHUB.block.parse(text, GITHUB, {}, tokens)  # not what is inside the blocks, which is slow
    blocks = (token for token in tokens if token.type == "code_block")
    return sorted((range(*token.map) for token in blocks if token.map), key=min)


def lost_text(text: str, tokens: list[Token], path: str) -> Iterator[Problem]:
    """What both readers would drop or garble without a word: cells, tables and footnotes."""
    lines = text.split("\n")
    widths = [len(re.split(r"(?<!\\)\|", line.strip().strip("|"))) for line in lines]
    for token in tokens:
        rows = range(*token.map) if token.map else range(0)
        if token.type == "table_open":
            for row in (row for row in rows if widths[row] != widths[rows[0]]):
                cause = f"this row has {widths[row]} cell(s), but its table has {widths[rows[0]]}"
                remedy = "write | in a cell as \\|, and end a table with a blank line"
                yield Problem(Place(path, row + 1), f"{cause}; {remedy}")
        elif token.type == "paragraph_open":
            for row in (
                row for row in rows if re.fullmatch(r"[-:| ]*(-\||\|-)[-:| ]*", lines[row])
            ):
                yield Problem(Place(path, row + 1), "this needs one --- for each column's heading")
    for row, line in enumerate(lines):
        if (note := re.match(r"(\[\^[^]]+\]):", line)) and text.count(note[1]) == 1:
            yield Problem(Place(path, row + 1), f"nothing refers to the footnote {note[1]}")


def advice(wanted: tuple[str, ...], shown: tuple[str, ...]) -> str:
    if "a table" in wanted:
        return "a table needs a blank line above and below it, and a cell writes | as \\|"
    if {"a list", "a numbered list"} & {*wanted}:
        if len(wanted) > 2 or wanted[-1] != "an item":
            return "indent whatever belongs to a list's item by four spaces"
        return "a list needs a blank line above it, and each item starts with - or 1."
    if shown[-1:] == ("a heading",):
        return "a heading needs a space after its #"
    github, site = (names[-1] if names else "nothing" for names in (wanted, shown))
    return (
        f"GitHub's preview has {github} here, where the site would have {site}; "
        "put blank lines between blocks, and no Markdown inside HTML tags"
    )


def differences(text: str, path: str) -> Iterator[Problem]:
    r"""Tags that have no partner or, if all do, the first place where the two readings part.

    >>> print(*differences("Steps:\n\n- one\n  - two\n", "a.md"))
    a.md:4: indent whatever belongs to a list's item by four spaces
    """
    tokens = GITHUB.parse(text)
    github = Outline(as_github_shows(tokens))
    for tag, line in github.unmatched:
        cause = "closes nothing" if "/" in tag else f"is never closed; end it with </{tag}>"
        yield Problem(Place(path, line), f"this <{tag}> {cause}, or put it in `backticks`")
    yield from (lost := list(lost_text(text, tokens, path)))
    if github.unmatched or lost:
        return
    site = Outline(SITE.reset().convert(text))
    nothing = Element((), text.rstrip().count("\n") + 1)
    for wanted, shown in zip_longest(github.elements, site.elements, fillvalue=nothing):
        if wanted.names != shown.names:
            yield Problem(Place(path, wanted.line), advice(wanted.names, shown.names))
            return
