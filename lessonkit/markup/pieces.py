"""What a block turns into: pieces of a web page, and the contents of a notebook.

Both may hold the block's own parts, which are converted in their turn.
"""

from dataclasses import dataclass, field

from lessonkit.runtime.modules import Module, Statement
from lessonkit.scripts.jobs import Result
from lessonkit.source.parts import Block, Part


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


Piece = Part | Html | Inline


def around(before: str, block: Block, after: str) -> list[Piece]:
    return [Html(before), *block.children, Html(after)]


@dataclass
class ScriptCell:
    module: Module
    result: Result
    pictures: list[tuple[str, str]] = field(default_factory=list)  # each SVG, and its alt text


@dataclass
class DefinitionCell:
    name: str
    statement: Statement


@dataclass
class ExerciseCell:
    """A function for the learner to finish, and what it is checked against."""

    id: str
    function: str
    starter: Module
    rules: str
    result: Result  # with the feedback on the starter, and its picture


@dataclass
class NewCell:
    """Ends the cell of prose so far."""


NotebookPiece = Part | ScriptCell | DefinitionCell | ExerciseCell | NewCell
