"""Reach a goal in a lab."""

import json
from html import escape, unescape

from lessonkit.exercises.question import Question
from lessonkit.labs.control_markup import label_of
from lessonkit.labs.loading import load_lab
from lessonkit.labs.markup import exercise_lab_html
from lessonkit.labs.spec import AnyControl, Labelled, Switch
from lessonkit.markup.page import ListedControl, Page
from lessonkit.markup.pieces import Html
from lessonkit.runtime.problem import Problem
from lessonkit.source.parts import Block


def listed(control: AnyControl) -> ListedControl:
    settings = []
    if isinstance(control, Labelled):
        settings = control.labels
    elif isinstance(control, Switch):
        settings = ["off", "on"]
    return ListedControl(name=control.name, label=unescape(label_of(control)), settings=settings)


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
        controls=[listed(control) for control in lab.controls],
    )
