"""Every exercise in the course, graded by the code that the page runs."""

import re
from collections import Counter
from contextlib import nullcontext
from pathlib import PurePath
from unittest.mock import patch

import pytest

from exercise_answers import ANSWERS, code_of
from lessonkit.exercises.shown_code import shown_code
from lessonkit.runtime.calling import call
from lessonkit.runtime.feedback import show
from lessonkit.runtime.running import run
from support import CODED, LESSONS, ROOT, TOOLS, blocks, exercise_script, rules_text, scripts

BLOCKS = {block.argument: block for block in blocks("exercise")}
GOALS = [block for block in BLOCKS.values() if block.option("reach")]


def check(name, code, write=lambda text: None):
    """As the page does, but without restoring every module afterwards, which is slow in pytest."""
    with patch("lessonkit.runtime.running.isolated", nullcontext):
        return run(code, write, rules_text(name))


@pytest.mark.parametrize("name", CODED)
def test_the_solution_passes_and_the_starter_fails(name):
    module = exercise_script(BLOCKS[name])
    assert check(name, shown_code(module, "solution"))["passed"]
    assert check(name, shown_code(module, "starter"))["passed"] is False


@pytest.mark.parametrize("name", CODED)
def test_each_known_wrong_answer_gets_its_own_message(name):
    module = exercise_script(BLOCKS[name])
    source, names, messages = "\n".join(module.lines), {}, []
    exec(TOOLS.script(module).text, names)
    for wrong in (each for each in names if each.startswith("wrong_")):
        reply = check(name, f"{source}\n{names['NAME']} = {wrong}")
        messages.append(reply["feedback"].partition("\n")[2])
        assert not reply["passed"] and messages[-1] == " ".join(names[wrong].__doc__.split())
    assert len(set(messages)) == len(messages) > 0


@pytest.mark.parametrize("name", ANSWERS)
def test_right_answers_pass_and_wrong_ones_fail_however_they_are_written(name):
    _, right, wrong = ANSWERS[name]
    replies = {body: check(name, code_of(name, body)) for body in right + wrong}
    assert {body: replies[body] for body in right if not replies[body].get("passed")} == {}
    assert [body for body in wrong if replies[body].get("passed") is not False] == []
    assert [body for body in wrong if "NameError" in replies[body]["error"]] == []


def test_every_lesson_has_three_exercises_of_mixed_kinds():
    kinds = {f"docs/lessons/{lesson}.md": Counter() for lesson in LESSONS}
    for block in BLOCKS.values():
        kinds[block.place.path][frozenset(key for key, _ in block.options)] += 1
    assert [path for path, found in kinds.items() if found.total() < 3 or len(found) < 2] == []


def test_everything_that_readers_have_stored_work_under_or_linked_to_is_still_there():
    now = {f"exercise:{name}" for name in BLOCKS}
    now |= {f"example:{m.path[9:-3].removeprefix('lessons/')}" for m in scripts("example")}
    labs = [(block, TOOLS.find(block.argument, block.place)) for block in blocks("lab")]
    labs += [(b, exercise_script(b)) for b in [*CODED.values(), *GOALS]]
    now |= {
        f"lab:{PurePath(block.place.path).stem}/{PurePath(module.path).stem}"
        for block, module in labs
        if "LAB" in module.binders
    }
    assert set((ROOT / "tests/runtime/released.txt").read_text("utf-8").split()) - now == set()


def test_a_starter_shows_what_is_given_and_no_annotations():
    assert shown_code(exercise_script(BLOCKS["predict"]), "starter") == (
        "import numpy as np\nfrom boundaries import sigmoid\n\n"
        "def predict(X, w, b, threshold=0.5):\n    ...  # your code here\n"
    )


HEAD = "import math\nimport numpy as np\nfrom boundaries import *\n"
HEAD += "def predict(X, w, b, threshold=0.5):\n    "
TRY_OUT = "print(predict([(7, 6), (3, 4), (5, 5)], (1, 1), -10))"


@pytest.mark.parametrize(
    "body",
    [
        "return X @ w + b >= logit(threshold)",
        "return np.where(1 / (1 + np.exp(-(np.dot(X, w) + b))) < threshold, 0.0, 1.0)",
        "return tuple(int(sigmoid(w[0] * p + w[1] * q + b) >= threshold) for p, q in X)",
        "X.reverse(); return [int(sigmoid(score(x, w, b)) >= threshold) for x in X][::-1]",
        "print(X); X[:] = X * w; return sigmoid(X.sum(axis=1) + b) >= threshold",
    ],
)
def test_any_correct_way_passes(body):
    assert check("predict", HEAD + body)["passed"]


@pytest.mark.parametrize(
    ("code", "feedback"),
    [
        (HEAD + "return [1, 0, 1][:len(X)]", "returned [1, 0, 1]; expected [1, 0, 0]"),
        (HEAD + "return [int(score(x, w, b) > logit(threshold)) for x in X]", "does a tie"),
        (HEAD + "return score(X, w, b) >= 0", "use the threshold"),
        (HEAD + "print(score(X, w, b) >= 0)", "printed something"),
        (HEAD + "pass", "no value came back"),
        (HEAD + "return None", "no value came back"),
        (HEAD + "raise NotImplementedError", "raised NotImplementedError"),
        (HEAD + "return '10'", "predict([(7, 6), (3, 4)], (1, 1), -10) returned '10'"),
        (HEAD + "return [[1], [0]]", "expected [1, 0].\nOnly the shape differs"),
        (HEAD + "return ['1', '0']", "this is text"),
        (HEAD + "return [10**400, 0]", "expected [1, 0]"),
        (HEAD + "return 1 / 0", "(1, 1), -10) raised ZeroDivisionError"),
        (HEAD + "return w[2]", "np.array([1.0, 1.0]), -10) raised IndexError"),
        ("def guess(X, w, b): pass", "Did you rename it to guess?"),
        ("predict = 3", "no such function"),
    ],
)
def test_a_wrong_answer_is_told_what_it_did(code, feedback):
    reply = check("predict", code)
    assert not reply["passed"] and feedback in reply["feedback"]


@pytest.mark.parametrize(
    ("name", "body", "feedback"),
    [
        ("own-features", "return [x1, x2, x1**2, x1**3]", "4 features, but you may use only three"),
        ("own-features", "return [x2]", "with 1 feature, and the goal is 98%"),
        ("own-features", "return [x1, x2, [x1]]", "did not give every house a row of numbers"),
        ("own-features", "return [x1, x2, x1**0.5]", "a feature is NaN"),
        ("own-features", "if x1 > 0: return [x1]", "returned None.\nNone means"),
        ("own-features", "print([x1, x2])", "It printed something"),
        ("textbook-loss", "return -np.log(np.where(y, p, 1 - p) + 1e-8).mean()", "such as 1e-8"),
        (
            "softmax-by-row",
            "return [(e := np.exp(z - z.min())) / e.sum() for z in Z]",
            "too big",
        ),
        ("raw-boundary", "return mean - b / w * deviation + 0.001", "130.001; expected 130."),
        ("raw-boundary", "return mean - b / w * deviation + 0.001", "close, but out by 0.001."),
    ],
)
def test_feedback_says_why_an_answer_is_not_enough(name, body, feedback):
    reply = check(name, code_of(name, body))
    assert not reply["passed"] and feedback in reply["feedback"]


@pytest.mark.parametrize("name", [name for name in ANSWERS if name != "own-features"])
def test_the_call_in_the_feedback_can_be_typed_in_and_gives_what_it_says(name):
    for body in ANSWERS[name].wrong:
        code, names = code_of(name, body), {}
        exec(code, names)
        told = re.match(r"(.*) returned (.*); expected", check(name, code)["feedback"])
        if told and "..." not in told[1]:
            assert show(call(eval, (told[1], names)).value) == told[2]


def test_the_solution_of_predict_takes_the_tuples_in_its_task():
    code, printed = shown_code(exercise_script(BLOCKS["predict"]), "solution"), []
    reply = check("predict", code + TRY_OUT, printed.append)
    assert reply["passed"] and not reply["error"] and "".join(printed) == "[1 0 1]\n"


def test_a_right_function_passes_though_a_line_that_tries_it_raises():
    reply = check("predict", f"{HEAD}return sigmoid(X @ w + b) >= threshold\n{TRY_OUT}")
    assert reply["passed"] and "np.array" in reply["feedback"] and "TypeError" in reply["error"]
    reply = check("predict", f"{HEAD}return sigmoid(X @ w + b) > threshold\n{TRY_OUT}")
    assert not reply.get("passed") and "TypeError" in reply["error"]


@pytest.mark.parametrize("name", ["own-features", "boundary-x2"])
def test_printing_a_lot_does_not_fail_a_right_answer_or_flood_the_page(name):
    code, printed = code_of(name, f"print('x' * 30_000)\n{ANSWERS[name].right[0]}"), []
    assert check(name, f"{code}print(*range(9999))", printed.append)["passed"]
    assert len("".join(printed)) < 20_100 and "".join(printed).count("Only the first") == 1


OWN_PREDICT = "def predict(X, w, b, threshold=0.5): return theirs(X, w, b, threshold)"


@pytest.mark.parametrize(
    ("name", "code", "used"),
    [
        ("predict", "from boundaries import predict", "predict"),
        ("predict", f"from boundaries.model import predict as theirs\n{OWN_PREDICT}", "predict"),
        (
            "predict",
            "import functools, boundaries\npredict = functools.partial(boundaries.predict)",
            "predict",
        ),
        (
            "boundary-x2",
            "boundary_x2 = lambda *given: __import__('boundaries').boundary_x2(*given)",
            "boundary_x2",
        ),
        (
            "scale-new-marks",
            "import boundaries as bd\nprepare = lambda new, old: bd.standardise(new, old).ravel()",
            "standardise",
        ),
        (
            "linear-accuracy",
            "from boundaries import *\n"
            "linear_accuracy = lambda w, b, X, y: accuracy(y, X @ w + b >= 0)",
            "accuracy",
        ),
        (
            "linear-accuracy",
            "from boundaries import *\n"
            "linear_accuracy = lambda w, b, X, y: np.mean((distance(X, w, b) >= 0) == y)\n"
            "import numpy as np",
            "score",
        ),
    ],
)
def test_the_library_is_refused_where_the_task_says_so(name, code, used):
    reply = check(name, code)
    assert not reply["passed"] and f"uses the library's own {used}." in reply["feedback"]
