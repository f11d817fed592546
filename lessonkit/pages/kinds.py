"""Every kind of block: what it takes, what it runs, and what it becomes."""

from collections.abc import Callable
from dataclasses import dataclass

from lessonkit.exercises import frame as exercises
from lessonkit.labs.markup import lab_cells, lab_html
from lessonkit.markup.page import Page
from lessonkit.markup.pieces import NotebookPiece, Piece
from lessonkit.pages import asides, definitions, examples, figures
from lessonkit.playground.markup import playground_html
from lessonkit.runtime.problem import Problem, suggest
from lessonkit.scripts.jobs import Job
from lessonkit.scripts.tools import Tools
from lessonkit.source.parts import Block, Mark, is_blank


@dataclass(frozen=True)
class Kind:
    html: Callable[[Page, Block], list[Piece]]
    cells: Callable[[Page, Block], list[NotebookPiece]]  # in the lesson's notebook
    # What it will ask to be run, so that the whole course's can be run together first.
    jobs: Callable[[Tools, Block], list[Job]] = lambda tools, block: []
    # The names of its scripts that end their docstring with their output.
    printing: Callable[[Block], list[str]] = lambda block: []
    argument: str = ""  # an example of the argument, if one is required
    options: tuple[str, ...] = ()
    has_text: bool = True


def its_script(tools: Tools, block: Block) -> list[Job]:
    return [tools.job(tools.find(block.argument, block.place))]


KINDS = {
    "example": Kind(
        examples.example_html,
        examples.example_cells,
        its_script,
        printing=lambda block: [block.argument],
        argument="script.py",
        options=("alt",),
        has_text=False,
    ),
    "definition": Kind(
        definitions.definition_html,
        definitions.definition_cells,
        definitions.doctest_jobs,
        argument="sigmoid",
        has_text=False,
    ),
    "reference": Kind(
        definitions.reference_html,
        definitions.definition_cells,
        definitions.doctest_jobs,
        argument="sigmoid",
        has_text=False,
    ),
    "figure": Kind(
        figures.figure_html,
        figures.figure_cells,
        its_script,
        argument="script.py",
        options=("alt", "cover"),
    ),
    "exercise": Kind(
        exercises.exercise_html,
        exercises.exercise_cells,
        exercises.exercise_jobs,
        printing=exercises.printing_scripts,
        argument="its-id",
        options=("title", *exercises.SCRIPTED),
    ),
    "lab": Kind(lab_html, lab_cells, its_script, argument="script.py"),
    "playground": Kind(playground_html, lab_cells, its_script, argument="script.py"),
    "goals": Kind(asides.goals_html, asides.goals_cells, argument="12 minutes"),
    "note": Kind(asides.aside_html, asides.aside_cells),
    "warning": Kind(asides.aside_html, asides.aside_cells),
    "details": Kind(asides.aside_html, asides.aside_cells, argument="What it holds"),
}


def kind_of(block: Block) -> Kind:
    """The block's kind, once the block is known to be well formed."""
    name, place = block.name, block.place
    if name in exercises.INNER_BLOCKS:
        raise Problem(place, f"a {name} block belongs inside `//// exercise | its-id`")
    if name not in KINDS:
        hint = suggest(name, [*KINDS, *exercises.INNER_BLOCKS])
        if " " in name:
            hint = "; write `/// kind | argument`"
        hint = hint or f"; the kinds are {', '.join(KINDS)}"
        raise Problem(place, f"there is no block called {name}{hint}")
    kind = KINDS[name]
    if kind.argument and not block.argument:
        raise Problem(place, f"write this as `/// {name} | {kind.argument}`")
    for option, _ in block.options:
        if option not in kind.options:
            hint = suggest(option, kind.options)
            raise Problem(place, f"{name} blocks have no option {option}{hint}")
    text = [part for part in block.children if not isinstance(part, Mark)]  # an alt may have marks
    if not kind.has_text and not is_blank(text):
        raise Problem(place, f"{name} blocks hold no text; close this one with ///")
    return kind
