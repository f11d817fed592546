"""What every exercise has: a title, a task, a question, two hints and a solution.

Without JavaScript it is a task, with folded hints and a folded solution.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from lessonkit.exercises.choice import choice_question
from lessonkit.exercises.function import function_question
from lessonkit.exercises.goal import goal_question
from lessonkit.exercises.prediction import prediction_question
from lessonkit.exercises.question import Question, inner_blocks
from lessonkit.markup.code import buttons
from lessonkit.markup.page import ListedExercise, Page
from lessonkit.markup.pieces import Html, NewCell, NotebookPiece, Piece, around
from lessonkit.runtime.problem import Place, Problem, suggest
from lessonkit.scripts.jobs import Job
from lessonkit.scripts.tools import Tools
from lessonkit.source.parts import Block, Part, blocks_in, is_blank

INNER_BLOCKS = ("hint", "solution", "choice", "wrong")


class QuestionKind(NamedTuple):
    label: str
    make: Callable[[Page, Block, str], Question]  # from the page, the block and a script's name
    audit: bool = False  # the build proves that its script grades as its author says
    prints: bool = False  # its script's docstring ends with its output


CHOICE = QuestionKind("Choose an answer", choice_question)
# The other kinds, by the option that names their script.
SCRIPTED = {
    "predict": QuestionKind("Predict the output", prediction_question, prints=True),
    "write": QuestionKind("Write a function", function_question, audit=True),
    "fix": QuestionKind("Fix the bug", function_question, audit=True),
    "reach": QuestionKind("Reach a goal", goal_question),
}


@dataclass
class Exercise:
    title: str
    label: str
    task: list[Part]
    question: Question
    hints: list[Block]
    solution: Block


def scripts_of(block: Block) -> list[tuple[QuestionKind, str]]:
    return [(SCRIPTED[key], name) for key, name in block.options if key in SCRIPTED]


def task_of(block: Block) -> list[Part]:
    """All that an exercise holds besides its inner blocks, which must be well formed."""
    task: list[Part] = []
    for part in block.children:
        if not isinstance(part, Block):
            task.append(part)
        elif part.name not in INNER_BLOCKS:
            if hint := suggest(part.name, INNER_BLOCKS):
                raise Problem(part.place, f"there is no block called {part.name}{hint}")
            task.append(part)
        elif is_blank(part.children):
            raise Problem(part.place, f"this {part.name} block is empty")
        elif part.options or (part.argument and part.name in ("hint", "solution")):
            raise Problem(part.place, f"start the text of a {part.name} block on its next line")
    return task


def read_exercise(page: Page, block: Block) -> Exercise:
    def need(condition: object, cause: str) -> None:
        if not condition:
            raise Problem(block.place, cause)

    task, titles = task_of(block), block.option("title")
    hints, solutions = inner_blocks(block, "hint"), inner_blocks(block, "solution")
    kinds = scripts_of(block)
    if inner_blocks(block, "choice"):
        kinds.append((CHOICE, ""))
    need(re.fullmatch(r"[a-z0-9-]+", block.argument), "an exercise's ID is like `which-side`")
    need(len(titles) == 1 and titles[0], "an exercise needs one indented `title:` line")
    need(len(kinds) == 1, "an exercise has choices, or one indented predict, write, fix or reach")
    need(not is_blank(task), "an exercise needs a task")
    need(len(hints) >= 2, "an exercise needs two hint blocks")
    need(len(solutions) == 1, "an exercise needs one solution block")
    ((kind, script),) = kinds
    if not kind.prints:
        need(not inner_blocks(block, "wrong"), "only a prediction takes wrong blocks")
    question = kind.make(page, block, script)
    return Exercise(titles[0], kind.label, task, question, hints, solutions[0])


def repeated_ids(parts: Iterable[Part]) -> Iterator[Problem]:
    """Readers' work is stored by ID, so no two exercises in the course may share one."""
    first_use: dict[str, Place] = {}
    for block in blocks_in(parts):
        if block.name == "exercise" and (id := block.argument):
            if id in first_use:
                yield Problem(block.place, f"the ID {id} is taken, at {first_use[id]}")
            first_use.setdefault(id, block.place)


def exercise_jobs(tools: Tools, block: Block) -> list[Job]:
    return [
        tools.job(tools.find(name, block.place), kind.audit) for kind, name in scripts_of(block)
    ]


def printing_scripts(block: Block) -> list[str]:
    return [name for kind, name in scripts_of(block) if kind.prints]


def exercise_html(page: Page, block: Block) -> list[Piece]:
    exercise, id = read_exercise(page, block), block.argument
    question = exercise.question
    page.exercises.append(
        ListedExercise(
            id=id,
            title=exercise.title,
            is_code=question.runs_python,
            controls=[*question.controls],
        )
    )
    controls = buttons("Check", "Hint", "Solution", "Reset", "Undo")
    if question.runs_python:
        controls += buttons("Stop")
    pieces: list[Piece] = [
        Html(
            f'<section class="exercise" id="{id}" data-exercise="{id}" data-state="open" '
            f'role="group" aria-labelledby="{id}-title" data-search-exclude>'
            f'<p class="exercise-title" id="{id}-title">'
            f"<span>{exercise.label}</span> {escape(exercise.title)}</p>"
        ),
        *exercise.task,
        *question.html,
        Html(
            f'<div class="controls">{controls}</div>'
            '<div class="verdict" aria-live="polite"><div class="feedback" role="status"></div>'
            '<div class="pictures"></div></div><pre data-output tabindex="0"></pre>'
        ),
    ]
    for number, hint in enumerate(exercise.hints, 1):
        opening = f'<details class="hint"><summary>Hint {number}</summary>'
        pieces += around(opening, hint, "</details>")
    opening = f'<details class="solution"><summary>The solution</summary>{question.solution_html}'
    return [*pieces, *around(opening, exercise.solution, "</details></section>")]


def folded(title: str, *contents: NotebookPiece) -> list[NotebookPiece]:
    return [f"\n\n<details><summary>{title}</summary>\n\n", *contents, "\n\n</details>\n"]


def exercise_cells(page: Page, block: Block) -> list[NotebookPiece]:
    spare = Page(page.document, page.tools, page.examples)  # or its lab would take a second ID
    exercise = read_exercise(spare, block)
    question = exercise.question
    cells: list[NotebookPiece] = [NewCell(), f"### Exercise: {exercise.title}\n", *exercise.task]
    cells += question.cells
    for number, hint in enumerate(exercise.hints, 1):
        cells += folded(f"Hint {number}", *hint.children)
    cells += folded("The solution", *question.solution_cells, "\n", *exercise.solution.children)
    return [*cells, NewCell()]
