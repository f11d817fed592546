"""What each kind of question gives to the frame around it."""

from collections.abc import Sequence
from dataclasses import dataclass

from lessonkit.markup.page import ListedControl
from lessonkit.markup.pieces import NotebookPiece, Piece
from lessonkit.source.parts import Block


@dataclass
class Question:
    html: Sequence[Piece]  # where the reader answers
    cells: Sequence[NotebookPiece]
    # The right answer, which comes before the solution's explanation.
    solution_html: str = ""
    solution_cells: Sequence[NotebookPiece] = ()
    runs_python: bool = False
    controls: Sequence[ListedControl] = ()  # those whose settings are the answer


def inner_blocks(exercise: Block, name: str) -> list[Block]:
    return [part for part in exercise.children if isinstance(part, Block) and part.name == name]
