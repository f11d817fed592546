"""Choose an answer."""

import re
from string import ascii_uppercase

from lessonkit.exercises.question import Question, inner_blocks
from lessonkit.markup.page import Page
from lessonkit.markup.pieces import Html, Inline, NotebookPiece, Piece
from lessonkit.runtime.problem import Problem
from lessonkit.source.parts import Block, Formula, Part, is_blank


def label_and_explanation(choice: Block) -> tuple[list[Part], list[Part]]:
    """A choice's first paragraph, and the rest."""
    for index, part in enumerate(choice.children):
        if isinstance(part, str) and "\n\n" in part:
            label, _, why = part.partition("\n\n")
            if not is_blank(rest := [why, *choice.children[index + 1 :]]):
                return [*choice.children[:index], label], rest
    raise Problem(choice.place, "a choice is one paragraph, and then another that explains it")


def wording(label: list[Part]) -> str:
    texts = (part.tex if isinstance(part, Formula) else part for part in label)
    return "".join(text for text in texts if isinstance(text, str))


def choices_with_formulas(html: str) -> list[str]:
    """The labels in a finished page that hold a formula, with only its MathML.

    A choice is stored as its text, in which $x_2^3$ is x23. These let it be shown as it was.
    That text must match to the character, and Markdown settles it only with the whole page.
    """
    labels = re.findall(r'(?s)<div class="choice">.*?<span>(.*?)</span></label>', html)
    drawn = re.compile(r"<bdi\b.*?</bdi>|</?span\b[^>]*>", re.DOTALL)
    return [drawn.sub("", label) for label in labels if "<math" in label]


def choice_question(page: Page, exercise: Block, script: str) -> Question:
    choices = inner_blocks(exercise, "choice")
    if len(choices) < 2 or [choice.argument for choice in choices if choice.argument] != ["right"]:
        cause = "give several choices, and write one of them as `/// choice | right`"
        raise Problem(exercise.place, cause)
    if len({wording(label_and_explanation(choice)[0]) for choice in choices}) < len(choices):
        raise Problem(exercise.place, "two of these choices say the same")

    name = exercise.argument
    html: list[Piece] = [Html(f'<div role="radiogroup" aria-labelledby="{name}-title">')]
    cells: list[NotebookPiece] = []
    explained: list[NotebookPiece] = []
    for letter, choice in zip(ascii_uppercase, choices, strict=False):
        label, why = label_and_explanation(choice)
        right = " data-right" if choice.argument else ""
        radio = f'<label><input type="radio" name="{name}"{right} autocomplete="off"><span>'
        html += [Html('<div class="choice">'), Inline(radio, label, "</span></label>")]
        html += [Html('<div class="why">'), *why, Html("</div></div>")]
        cells += [f"\n\n**{letter}.** ", *label]
        explained += [f"\n\n**{letter} is {choice.argument or 'wrong'}.** ", *why]
    return Question([*html, Html("</div>")], cells, solution_cells=explained)
