"""Reach a goal in a lab."""

import json
from html import escape

from lessonkit.exercises.question import Question
from lessonkit.labs.loading import load_lab
from lessonkit.labs.markup import exercise_lab_html
from lessonkit.markup.page import Page
from lessonkit.markup.pieces import Html
from lessonkit.runtime.problem import Problem
from lessonkit.source.parts import Block


def goal_question(page: Page, exercise: Block, script: str) -> Question:
    lab = load_lab(page.tools, script, exercise.place)
    if not lab.goal:
        raise Problem(exercise.place, f"the lab in {script} needs a goal and a solution")
    settings = escape(json.dumps(lab.solution))
    button = f'<button type="button" data-solution="{settings}">Set the controls for me</button>'
    return Question(
        html=[
            Html(exercise_lab_html(page, lab, script)),
            Html('<p class="lab-still">This one needs the live picture, on a screen.</p>'),
        ],
        cells=["\nThis one uses a live picture in the lesson's web page."],
        solution_html=f'<div class="controls">{button}</div>',
    )
