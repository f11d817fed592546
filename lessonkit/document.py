"""Reads a page's Markdown into blocks, fences, formulas and checked numbers, each with its line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from textwrap import dedent

from lessonkit.runtime.problem import Place, Problem


@dataclass
class Formula:
    place: Place
    tex: str
    display: bool
    in_heading: bool
    tail: str  # punctuation that must stay on the formula's line


@dataclass
class Fence:
    place: Place
    language: str
    code: str
    indent: str
    source: str


@dataclass
class Mark:
    """A comment that ties the numbers just before it to a script's values."""

    place: Place
    script: str
    names: list[str]
    before: str


@dataclass
class Block:
    place: Place
    name: str
    argument: str
    indent: str
    slashes: str
    options: list[tuple[str, str]] = field(default_factory=list)
    children: list["Part"] = field(default_factory=list)

    def option(self, name: str) -> list[str]:
        return [value for key, value in self.options if key == name]


Part = str | Formula | Fence | Mark | Block


@dataclass
class Html:
    """Finished HTML that stands between paragraphs."""

    text: str


@dataclass
class Inline:
    """One paragraph, between two pieces of finished HTML."""

    before: str
    parts: list[Part]
    after: str


# What a block turns into.
Piece = Part | Html | Inline

COMMENT = r"<!--(?s:.*?)-->"
IN_PARAGRAPH = r"(?:[^\n]|\n(?![ ]*\n))"
TOKEN = re.compile(
    rf"""
      ^(?P<fence_indent>[ ]*)(?P<ticks>`{{3,}}|~{{3,}})(?P<info>[^`\n]*)\n
        (?:(?P<code>(?s:.*?))^(?P=fence_indent)(?P=ticks)[ ]*$)?
    | ^(?P<indent>[ ]*)(?P<slashes>/{{3,}})[ ]*(?P<header>\S.*)?$
        (?(header)(?P<options>(?:\n(?P=indent)[ ]{{4}}.*\S.*)*))
    | ^[ ]*(?P<foreign>//[ ]|!!!|\?\?\?|:::|-+8<-+)
    | (?P<span>`+){IN_PARAGRAPH}+?(?<!`)(?P=span)(?!`)
    | \\[^\n]
    | (?P<comment>{COMMENT})
    | \$\$(?P<display>{IN_PARAGRAPH}+?)\$\$
    | \$(?=[^\s$])(?P<inline>(?:\\.|(?![$\\]){IN_PARAGRAPH})+)(?<=\S)\$(?!\d)
        (?P<inner>{COMMENT})?(?P<tail>[.,;:?)]*)
    | (?P<dollar>\$)
    | (?P<unclosed><!--)
    """,
    re.VERBOSE | re.MULTILINE,
)


class Reader:
    def __init__(self, text: str, path: str) -> None:
        self.text = text
        self.path = path
        self.top: list[Part] = []
        self.open: list[Block] = []
        self.problems: list[Problem] = []

    def place(self, at: int) -> Place:
        return Place(self.path, self.text.count("\n", 0, at) + 1)

    def add(self, part: Part) -> None:
        (self.open[-1].children if self.open else self.top).append(part)

    def complain(self, at: int, cause: str) -> None:
        self.problems.append(Problem(self.place(at), cause))

    def read(self) -> None:
        done = 0
        for found in TOKEN.finditer(self.text):
            self.add(self.text[done : found.start()])
            done = found.end()
            self.token(found)
        self.add(self.text[done:])
        for block in self.open:
            cause = f"this {block.name} block is never closed; end it with {block.slashes}"
            self.problems.append(Problem(block.place, cause))

    def token(self, found: re.Match[str]) -> None:
        at = found.start()
        if found["ticks"] and found["code"] is None:
            self.complain(at, f"this fence is never closed; end it with {found['ticks']}")
        elif found["ticks"]:
            language = next(iter(re.findall(r"[\w+#-]+", found["info"])), "")
            code = dedent(found["code"])
            self.add(Fence(self.place(at), language, code, found["fence_indent"], found[0]))
        elif found["header"]:
            self.open_block(found)
        elif found["slashes"]:
            if self.open and self.open[-1].slashes == found["slashes"]:
                self.open.pop()
            else:
                self.complain(at, f"this {found['slashes']} closes no block")
        elif found["foreign"]:
            self.complain(at, f"{found['foreign'].strip()} starts no block; blocks start with ///")
        elif found["comment"]:
            self.comment(at, found["comment"])
        elif tex := found["display"] or found["inline"]:
            heading = self.text.startswith("#", self.text.rfind("\n", 0, at) + 1)
            self.add(
                Formula(self.place(at), tex, not found["inline"], heading, found["tail"] or "")
            )
            if found["inner"]:
                self.comment(found.start("inner"), found["inner"])
        elif found["dollar"]:
            self.complain(at, r"this $ has no partner; write $x$ for a formula, or \$ for a dollar")
        elif found[0] == r"\(":
            self.complain(at, r"write a formula as $x$, not as \(x\)")
        elif found["unclosed"]:
            self.complain(at, "this comment is never closed; end it with -->")
        else:
            self.add(found[0])

    def open_block(self, found: re.Match[str]) -> None:
        name, _, argument = (part.strip() for part in found["header"].partition("|"))
        block = Block(self.place(found.start()), name, argument, found["indent"], found["slashes"])
        if self.open and len(self.open[-1].slashes) == len(block.slashes):
            outer = self.open.pop()
            cause = f"this {outer.name} block is not closed before line {block.place.line}"
            self.problems.append(Problem(outer.place, f"{cause}; end it with {outer.slashes}"))
        self.add(block)
        self.open.append(block)
        for comment in re.finditer(COMMENT, found["options"]):
            self.comment(found.start("options") + comment.start(), comment[0])
        # A line that is indented further continues the option above it.
        for entry in re.split(r"\n(?=\S)", dedent(re.sub(COMMENT, "", found["options"]))):
            if entry.strip():
                key, _, value = entry.partition(":")
                block.options.append((key.strip(), " ".join(value.split())))

    def comment(self, at: int, comment: str) -> None:
        before = re.sub(COMMENT, "", self.text[:at].rpartition("\n\n")[2])
        if mark := re.fullmatch(r"<!--\s*([a-z_][\w/-]*):\s*(\S.*?)\s*-->", comment, re.DOTALL):
            self.add(Mark(self.place(at), mark[1], re.split(r"\s*,\s*", mark[2]), before))
        elif before.rpartition("\n")[2].strip():
            self.complain(at, "a comment within a line checks a number: 2.12<!-- script: name -->")


def read_document(text: str, path: str) -> tuple[list[Part], list[Problem]]:
    r"""The parts of a page, and whatever is malformed in it.

    >>> parts, problems = read_document("Text\n\n$z$ costs $5", "a.md")
    >>> parts[1].tex, parts[1].place.line
    ('z', 3)
    >>> print(problems[0])
    a.md:3: this $ has no partner; write $x$ for a formula, or \$ for a dollar
    """
    reader = Reader(text, path)
    reader.read()
    return reader.top, reader.problems


def walk(parts: list[Part]) -> Iterator[Part]:
    for part in parts:
        yield part
        if isinstance(part, Block):
            yield from walk(part.children)
