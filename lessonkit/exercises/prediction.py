"""Predict the output."""

import ast
import json
from html import escape

from lessonkit.exercises.question import Question, inner_blocks
from lessonkit.markup.code import listing
from lessonkit.markup.page import Page
from lessonkit.markup.pieces import Html, Piece
from lessonkit.runtime.modules import Module
from lessonkit.runtime.problem import Place, Problem
from lessonkit.scripts.expected_output import check_output
from lessonkit.scripts.node import Node, Request
from lessonkit.source.parts import Block


def check_all_differ(node: Node, answers: list[tuple[str, Place]]) -> None:
    """The page must be able to tell the output and the wrong answers apart."""
    texts = [text for text, _ in answers]
    _, start = answers[0]
    taken_for = json.loads(node.ask(Request("predictions", json.dumps(texts)), start))
    for index, (text, place) in enumerate(answers):
        if index not in taken_for[index]:
            raise Problem(place, "an answer needs a number or a word, as in `/// wrong | 2`")
        for earlier in range(index):
            if earlier in taken_for[index] or index in taken_for[earlier]:
                other = "the wrong answer" if earlier else "the right answer"
                cause = f"the page reads {text} as {other}, {texts[earlier]}"
                raise Problem(place, f"{cause}; the output and the wrong answers must all differ")


def printed_names(module: Module) -> list[str]:
    """The variables in the last line, if it is like `print(w[0], b)`. A reader may use them."""
    match module.tree.body[-1:]:
        case [ast.Expr(ast.Call(ast.Name("print"), arguments))]:
            wholes = [each.value if isinstance(each, ast.Subscript) else each for each in arguments]
            names = [each.id for each in wholes if isinstance(each, ast.Name)]
            if len(set(names)) == len(arguments):
                return names
    return []


def prediction_question(page: Page, exercise: Block, script: str) -> Question:
    module = page.tools.find(script, exercise.place)
    printed = page.tools.run(module).output
    check_output(module, printed)
    right, wrongs = printed.strip(), inner_blocks(exercise, "wrong")
    answers = [(right, exercise.place), *((wrong.argument, wrong.place) for wrong in wrongs)]
    check_all_differ(page.tools.node, answers)

    box = (
        f'<label class="prediction">What does it print?<textarea rows="{len(right.splitlines())}" '
        f'data-right="{escape(right)}" data-names="{" ".join(printed_names(module))}" '
        'autocapitalize="off" spellcheck="false" autocomplete="off"></textarea></label>'
    )
    html: list[Piece] = [Html(f'<div class="code">{listing(module.code)}{box}</div>')]
    for wrong in wrongs:
        opening = f'<div data-wrong="{escape(wrong.argument)}" hidden>'
        html += [Html(opening), *wrong.children, Html("</div>")]
    return Question(
        html,
        cells=[f"\n```python\n{module.code}\n```\n\nWhat does it print?"],
        solution_html=f"<pre>{escape(right)}</pre>",
        solution_cells=[f"```text\n{right}\n```\n"],
    )
