"""Write a function, or fix one."""

import ast
import re

from lessonkit.exercises.question import Question
from lessonkit.exercises.shown_code import function_name, shown_code
from lessonkit.labs.loading import load_lab
from lessonkit.labs.markup import exercise_lab_html
from lessonkit.markup.code import listing
from lessonkit.markup.page import Page
from lessonkit.markup.pieces import ExerciseCell, Html
from lessonkit.runtime.modules import Module
from lessonkit.runtime.problem import Problem
from lessonkit.scripts.jobs import check_runs_in_the_page
from lessonkit.source.parts import Block


def check_functions(module: Module) -> None:
    """A function that is misnamed, or defined twice, would be passed over in silence."""
    for name, (first, *later) in module.binders.items():
        if not isinstance(first.node, ast.FunctionDef):
            continue
        if later:
            raise Problem(later[0].place, f"{name} is already defined, at line {first.place.line}")
        has_a_part = re.fullmatch(r"starter|solution|cases|trial|picture|(wrong|right)_\w+", name)
        if not has_a_part and not any(name in other.uses for other in module.statements):
            raise Problem(first.place, f"nothing uses {name}; is it a wrong_… or a right_…?")


def check_task(exercise: Block, module: Module, starter: str) -> None:
    """The task must ask for the function that the starter begins, and state what is forbidden."""
    name = function_name(module)
    task = "".join(part for part in exercise.children if isinstance(part, str))
    if exercise.option("write") and not re.search(rf"`{name}\b", task):
        raise Problem(exercise.place, f"the task must name the function to write: `{name}`")
    if bool(re.search(r"(?i)without\s+the\s+library", task)) != ("WITHOUT" in module.binders):
        cause = f'a task says "without the library" if, and only if, {module.path} sets WITHOUT'
        raise Problem(exercise.place, cause)
    takes = re.findall(rf"def {name}\((.*)\):", starter)[-1]
    for asked in re.findall(rf"`{name}\(([A-Za-z]\w*(?:, \w+)*)\)`", task):
        if asked.count(",") > takes.count(","):
            cause = f"the task has {name}({asked}), but starter takes ({takes})"
            raise Problem(exercise.place, cause)


def function_question(page: Page, exercise: Block, script: str) -> Question:
    tools, id = page.tools, exercise.argument
    module = tools.find(script, exercise.place)
    rules = tools.script(module)
    check_runs_in_the_page(rules, exercise.place)
    result = tools.run(module, audit=True)
    check_functions(module)
    name = function_name(module)
    starter, solution = shown_code(module, "starter"), shown_code(module, "solution")
    check_task(exercise, module, starter)

    address = page.publish(f"{id}.py", rules.text.encode())
    html = [Html(f'<div class="code" data-rules="{address}">{listing(starter)}</div>')]
    if "LAB" in module.binders:  # where the reader's function is drawn
        lab = load_lab(tools, script, exercise.place)
        html.append(Html(exercise_lab_html(page, lab, script)))
    return Question(
        html,
        cells=[ExerciseCell(id, name, Module(module.path, starter), rules.text, result)],
        solution_html=listing(solution),
        solution_cells=[f"```python\n{solution}```\n"],
        runs_python=True,
    )
