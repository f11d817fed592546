"""A mistake in a lab's script fails at its line, and says what to do."""

import pytest

from lessonkit.labs.loading import load_lab
from lessonkit.labs.markup import body_html
from lessonkit.runtime.problem import Place, Problem
from lessonkit.scripts.pool import Worker
from lessonkit.scripts.tools import Tools
from support import LESSON, ROOT, Project

SCRIPT = "snippets/lessons/one/live.py"
NAMED_AT = Place("docs/lessons/one.md", 7)
HELPERS = (ROOT / "snippets/lessons/lab.py").read_text(encoding="utf-8")
IMPORTS = (
    "import numpy as np\n"
    "from lessons.lab import choice, lab, room, scores_of, slider, steps, switch\n"
)
B = 'slider("b", -4, 4, 1 / 4, 2)'
POINT = 'slider("x1", 0, 4, 1, 1), slider("x2", 0, 4, 1, 1)'

# Labs that are right. Each setting is written on a line of its own.
PLAIN = {
    "X": "[[0, 0], [1, 0], [2, 3], [3, 3]]",
    "y": "[0, 0, 1, 1]",
    "w": "[1, 1]",
    "b": "0",
    "limits": "((0, 4), (0, 4))",
    "controls": f"[{B}]",
    "show": '["arrow"]',
    "readouts": '["accuracy"]',
}
GOAL = PLAIN | {"goal": '{"accuracy": (1, 1)}', "solution": '{"b": -3}'}
CURVE = PLAIN | {"X": "[[0], [1], [2], [3]]", "w": "[1]", "show": '["curve"]'}
CASES = PLAIN | {"controls": '[steps("run", [1, 2])]', "by": '["run"]', "cases": '[{}, {"b": 1}]'}
THREE = PLAIN | {
    "y": "[0, 1, 2, 2]",
    "w": "[[1, 0, -1], [0, 1, 0]]",
    "b": "[0, 0, 0]",
    "classes": '["a", "b", "c"]',
    "controls": f"[{POINT}]",
    "show": '["shares"]',
    "readouts": "[]",
}
NO_MODEL = PLAIN | {"w": "", "b": "", "controls": "[]", "show": "[]"}
RISE = '[slider("rise", 0, 100, 1, 0)]'
SHEET = PLAIN | {"show": "[]", "room": 'room("probability", "p")'}
BOWL = SHEET | {
    "w": "[0, 0, 1, 1]",
    "terms": "[(1, 0), (0, 1), (2, 0), (0, 2)]",
    "controls": RISE,
    "room": 'room("terms", "r²", (0, 20))',
}
THIRD = SHEET | {
    "X": "[[0, 0, 1], [1, 0, 2], [2, 3, 3], [3, 3, 4]]",
    "w": "[1, 1, 1]",
    "room": 'room("x3", "x₃", (1, 4))',
}
UNFITTED = NO_MODEL | {"unfitted": "True"}
NETWORK = PLAIN | {"hidden": "([[1, 1], [1, 1]], [-3, -5])", "controls": "[]", "show": '["units"]'}
TILES = UNFITTED | {"tiles": '[{"title": "a"}, {"title": "b", "w": [1, 1], "b": 0}]'}


def scores(z_of="P[:, 0] - 1.5", X=PLAIN["X"], limits=PLAIN["limits"]):
    return f"scores_of(lambda P: {z_of}, {X}, {limits})"


SCORED = NO_MODEL | {"scores": scores()}
WEIGHTS_OR_SCORES = f'[{{"w": [1, 1], "b": 0}}, {{"scores": {scores()}}}]'
# Only a threshold above σ(−0.5) = 0.38, and not above σ(0.5) = 0.62, gets every row right.
SCORED_GOAL = SCORED | {
    "controls": '[slider("threshold", 0, 1, 0.1, 0.3)]',
    "goal": '{"accuracy": (1, 1)}',
    "solution": '{"threshold": 0.6}',
}
# At a threshold of 0.9 the boundary is at 2.197 − b, and not at −b.
CAUTIOUS = CURVE | {
    "controls": f'[{B}, slider("threshold", 0, 1, 0.1, 0.9)]',
    "readouts": '["boundary"]',
    "goal": '{"boundary": (3.2, 3.2)}',
    "solution": '{"b": -1}',
}
# The length of w is 1.414, which the page shows, and judges, as 1.4.
ROUNDED = PLAIN | {
    "controls": '[slider("w1", 0, 2, 1, 0)]',
    "readouts": '["size"]',
    "goal": '{"size": (1.4, 1.4)}',
    "solution": '{"w1": 1}',
}


def script(settings):
    lines = [f"    {name}={value},\n" for name, value in settings.items() if value]
    return f"{IMPORTS}LAB = lab(\n{''.join(lines)})\n"


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    """Gives what the build would report about a script, without building a site."""
    project = Project(tmp_path_factory.mktemp("labs"))
    project.write("snippets/lessons/lab.py", HELPERS)

    worker = Worker()  # one for all, since starting it takes longer than any of these scripts

    def report(text):
        project.write(SCRIPT, text)
        tools = Tools(project.root)
        try:
            job = tools.job(tools.find("live.py", NAMED_AT))
            tools.runner.outcomes[job.key] = worker.run(job, seconds=30)
            body_html(load_lab(tools, "live.py", NAMED_AT), "lab")
        except Problem as problem:
            return str(problem)
        return ""

    yield report
    worker.stop()


@pytest.mark.parametrize(
    "settings",
    [
        *(PLAIN, GOAL, CURVE, CASES, THREE, CAUTIOUS, ROUNDED, UNFITTED, SCORED, SCORED_GOAL),
        *(NETWORK, TILES, SHEET, BOWL, THIRD, SCORED | {"room": SHEET["room"]}),
        THREE | {"readouts": '["accuracy"]', "side_by_side": "2"},
        SCORED | {"classes": THREE["classes"], "scores": scores("P[:, [0, 1, 1]]")},
        CASES | {"w": "", "b": "", "show": "[]", "cases": WEIGHTS_OR_SCORES},
        CASES | {"controls": '[steps("run", ["a", "|w|"])]'},
        PLAIN | {"y": "np.arange(4) > 1", "held_out": "range(2)", "b": "np.float32(1)"},
        PLAIN | {"controls": '[slider("b", -1, 1, 0.1, 0.1 * 3)]', "held_out": "None"},
        PLAIN | {"limits": "((0, 1), (0, 1))"},
        CASES | {"controls": '[choice("run", [1, 2.5])]'},
        CASES | {"y": "", "held_out": "[3]", "cases": '[{"y": [0, 1, 0, 1]}] * 2'},
    ],
)
def test_a_whole_lab_has_no_errors(errors, settings):
    assert errors(script(settings)) == ""


# A right lab, the setting to change, its new value, and what the message must say.
MISTAKES = [
    # Unknown names
    (PLAIN, "heldout", "[1]", "no setting called heldout; did you mean held_out?"),
    (PLAIN, "colour", '"red"', "no setting called colour; choose from X, y"),
    (CASES, "cases", '[{}, {"heldout": [1]}]', "did you mean held_out?"),
    (CASES, "cases", '[{}, {"show": []}]', "a case has no setting called show"),
    (PLAIN, "readouts", '["acuracy"]', "did you mean accuracy?"),
    (PLAIN, "show", '["arow"]', "did you mean arrow?"),
    (CASES, "by", '["ran"]', "no control called ran; did you mean run?"),
    (GOAL, "goal", '{"recall": (1, 1)}', "no readout called recall; add it"),
    (GOAL, "solution", '{"w1": 1}', "no control called w1"),
    # Rooms
    (SHEET, "room", 'room("probabilty", "p")', "did you mean probability?"),
    (SHEET, "room", '"probability"', "room takes what room(height, axis, limits) gives"),
    (SHEET, "room", 'room("probability", "p", tilt=100)', "keep it between 0 and 90"),
    (SHEET, "room", 'room("probability", "p", turn=0.5)', "turn takes a whole number"),
    (SHEET, "room", 'room("probability", "p", (0, 2))', "leave out limits"),
    (SHEET, "room", 'room("terms", "h")', "needs a third weight"),
    (UNFITTED, "room", SHEET["room"], "can't go with unfitted"),
    (SHEET, "show", '["arrow"]', "can't go with room"),
    (SHEET, "controls", f"[{POINT}]", "can't go with room"),
    (SHEET, "controls", '[slider("turn", 0, 9, 1, 0)]', "a room has its own turn"),
    (SHEET, "controls", RISE, "needs a room whose height is x3 or terms"),
    (PLAIN, "controls", RISE, "needs a room whose height is x3 or terms"),
    (BOWL, "controls", '[slider("rise", 0, 200, 1, 0)]', "rise is a percentage"),
    (BOWL, "room", 'room("terms", "r²", (0, 9))', "the heights run from 0 to 18"),
    (BOWL, "room", 'room("terms", "r²", 20)', "limits takes one range"),
    (BOWL | {"w": "[0, 0, 1, 2]"}, "room", BOWL["room"], "one weight for all the terms"),
    (THIRD, "controls", RISE, "the room's limits must hold 0"),
    (THIRD, "X", PLAIN["X"], 'or 3 with room("x3", …)'),
    (THIRD, "w", "[1, 1]", "w needs 3 weights"),
    # Types and shapes
    (PLAIN, "X", "[0, 1, 2, 3]", "X[0] is 0, but X takes rows of numbers"),
    (PLAIN, "X", "[]", "X takes rows"),
    (PLAIN, "X", "[[0, 0], [1], [2, 3], [3, 3]]", "give each row 2 numbers"),
    (PLAIN, "X", "[[0, np.nan]] * 4", "X[0][1] is nan"),
    (CURVE, "X", "[[0, 0]] * 4", "or 1 with curve"),
    (PLAIN, "y", '["no", "no", "yes", "yes"]', "y takes a list of labels that count from 0"),
    (PLAIN, "y", "[-1, -1, 1, 1]", "count from 0"),
    (PLAIN, "y", "[1, 1, 2, 2]", "count from 0"),
    (PLAIN, "y", "[0, 1]", "differ in length"),
    (PLAIN, "w", "1", "w takes a list of numbers"),
    (PLAIN, "w", "[1]", "w needs 2 weights"),
    (PLAIN, "w", "[[1, 1]]", "one number for each feature"),
    (THREE, "w", "[[1, 0], [0, 1], [1, 1]]", "a row of 3 numbers"),
    (PLAIN, "b", '"0"', "b takes a number"),
    (PLAIN, "b", "[0.5]", "can be a plain number"),
    (THREE, "b", "0", "an entry for each of the 3"),
    (PLAIN, "degree", "0", "from 1 up"),
    (PLAIN, "degree", "1.5", "a whole number"),
    (PLAIN, "terms", "[1, 2]", "terms takes a list of powers"),
    (PLAIN | {"degree": "2"}, "terms", "[(1, 0), (0, 1)]", "degree or terms, not both"),
    (PLAIN, "spread", "(1, 0)", "above 0"),
    (PLAIN, "limits", "(0, 4)", "two ranges"),
    (PLAIN, "limits", "((4, 0), (0, 4))", "put the lower end first"),
    (PLAIN, "limits", "((5, 9), (0, 4))", "no point; the points run from 0 to 3 and from 0 to 3"),
    (CURVE, "limits", "((5, 9), (0, 1))", "holds no point"),
    (PLAIN, "axes", '"xy"', "two names"),
    (PLAIN, "classes", '["one"]', "two or three names"),
    (PLAIN, "costs", "(0.5, 1)", "two whole numbers"),
    (PLAIN, "note", '("a", "b")', "note takes text"),
    (PLAIN, "held_out", "[4]", "the rows are 0 to 3"),
    (PLAIN, "held_out", "[-1]", "row numbers that count from 0"),
    (PLAIN, "held_out", "np.arange(4) > 1", "row numbers"),
    (PLAIN, "held_out", "[0, 0, 1, 1]", "each row number once"),
    (PLAIN, "held_out", "range(4)", "leave some for training"),
    (PLAIN, "held_out", "2", "a list of row numbers"),
    (PLAIN, "show", '"arrow"', "show takes a list"),
    (PLAIN, "readouts", '"accuracy"', "readouts takes a list"),
    (PLAIN, "readouts", '{"accuracy": 1}', "from name to label"),
    (CASES, "by", '"run"', "by takes a list"),
    (CASES, "cases", "[{}, None]", "cases takes a list of settings"),
    (CASES, "cases", '[{}, {"w": 1}]', "cases[1].w is 1, but w takes"),
    (PLAIN, "side_by_side", "0", "a number of readouts"),
    # Scores, and no model
    (SCORED, "w", "[1, 1]", "scores is the whole model, so leave out w"),
    (SCORED, "degree", "2", "leave out degree"),
    (UNFITTED, "b", "0", "there is no model, so leave out b"),
    (SCORED, "scores", "[[0, 1], [1, 0]]", "scores takes what scores_of"),
    (SCORED, "scores", '{"grid": [[0]]}', "scores takes what scores_of"),
    (SCORED, "scores", scores(X="[[0, 0]]"), "for other rows"),
    (SCORED, "scores", scores(limits="((0, 1), (0, 1))"), "for other limits"),
    (SCORED, "scores", scores("P[:, [0, 1, 1]]"), "3 for each point, but there are 2 names"),
    (SCORED | {"classes": THREE["classes"]}, "scores", scores(), "give a score for each"),
    (SCORED, "scores", scores("P[0]"), "shape (2,) for 1600 rows"),
    (SCORED, "scores", scores("P[:, 0] + np.inf"), "NaN or infinity"),
    (SCORED, "controls", f"[{B}]", "can't go with scores"),
    (SCORED, "show", '["equation"]', "can't go with scores"),
    (SCORED | {"controls": f"[{POINT}]"}, "readouts", '["score"]', "can't go with scores"),
    (SCORED_GOAL, "solution", '{"threshold": 0.7}', "accuracy reads 0.750"),
    # Networks and tiles
    (NETWORK, "hidden", "([[1, 1], [1]], [0, 0])", "two weights and a bias for each unit"),
    (NETWORK, "hidden", "[1, 2]", "hidden takes (W, c)"),
    (NETWORK, "w", "[1, 1, 1]", "w needs 2 weights"),
    (NETWORK, "degree", "2", "leave out degree"),
    (NETWORK, "controls", f"[{B}]", "can't go with scores or hidden"),
    (PLAIN, "show", '["units"]', "needs a layer of units"),
    (PLAIN, "show", '["stems"]', "needs one feature"),
    (PLAIN, "show", '["fan"]', "needs a control in by"),
    (PLAIN, "title", '"A"', "only a tile has a title"),
    (TILES, "tiles", '[{"title": "a"}]', "tiles takes two to four"),
    (TILES, "tiles", '[{"title": "a"}, {}]', "in tiles[1], the lab needs title"),
    (TILES, "tiles", '[{"title": "a", "w": [1], "b": 0}] * 2', "in tiles[0], w needs 2 weights"),
    (TILES, "show", '["mistakes"]', "can't go with tiles"),
    # Controls
    (PLAIN, "controls", B, "controls takes a list"),
    (PLAIN, "controls", '["b"]', "controls takes a list of slider"),
    (PLAIN, "controls", f"[{B}, {B}]", "already sets b"),
    (PLAIN, "controls", '[slider("w", 0, 1, 1, 0), slider("w1", 0, 1, 1, 0)]', "already sets w1"),
    (PLAIN, "controls", '[slider("weight", 0, 1, 1, 0)]', "no control that moves anything"),
    (PLAIN, "controls", '[slider("b", 0, 1, 1, 0, needs="nope")]', "no switch called nope"),
    (PLAIN, "controls", '[slider("b", 0, 1, 0, 0)]', "step takes a number above 0"),
    (PLAIN, "controls", '[slider("b", "0", 1, 1, 0)]', "low takes a number"),
    (PLAIN, "controls", '[slider("b", 1, 0, 1, 0)]', "give low first"),
    (PLAIN, "controls", '[slider("b", 0, 1, 0.3, 0)]', "miss its end"),
    (PLAIN, "controls", '[slider("b", 0, 1, 1, 5)]', "starts outside"),
    (PLAIN, "controls", '[slider("b", 0, 1, 1 / 4, 0.3)]', "starts outside"),
    (PLAIN, "controls", '[slider("b", 0, 10, 5, 0, play="Go")]', "play moves it by 1"),
    (PLAIN, "controls", '[slider("b", 0, 1, 1, 0, play=True)]', "play takes a button's words"),
    (PLAIN, "controls", '[slider("b", 0, 1, 1, 0, button="Go")]', "button takes its words"),
    (PLAIN, "controls", '[slider("b", 0, 4, 1, 0, button=("Go", 0.1))]', "by whole steps"),
    (PLAIN, "controls", '[slider("w3", 0, 1, 1, 0)]', "needs a third weight"),
    (CURVE, "controls", '[slider("w2", 0, 1, 1, 0)]', "needs a second weight"),
    (PLAIN, "controls", '[slider("x1", 0, 1, 1, 0)]', "x1 and x2"),
    (PLAIN, "controls", '[slider("x1", 0, 9, 1, 9), slider("x2", 0, 4, 1, 1)]', "the picture"),
    (CURVE, "controls", f"[{POINT}]", "can't go with curve"),
    (THREE, "controls", f"[{POINT}, {B}]", "needs two classes"),
    (PLAIN, "controls", '[slider("threshold", 0, 100, 1, 50)]', "between 0 and 1"),
    (PLAIN, "controls", '[steps("threshold", [0.1, 0.5])]', "only a slider"),
    (PLAIN, "controls", '[switch("more", "More")]', 'give a slider needs="more"'),
    (PLAIN, "controls", '[choice("data", ["a", "b"])]', "put it in by"),
    (CASES, "controls", '[choice("run", "ab")]', "labels takes a list"),
    (CASES, "controls", '[steps("run", 2)]', "labels takes a list"),
    (CASES, "controls", '[steps("run", [])]', "two or more"),
    (CASES, "controls", '[steps("run", [10, 20], start=10)]', "starts outside"),
    (CASES, "controls", '[choice("which run?", [1, 2])]', "name takes a word"),
    # Cases
    (CASES, "controls", '[slider("run", 0, 2, 2, 0)]', "with a step of 1"),
    (CASES, "controls", '[slider("run", 0, 0.5, 0.5, 0)]', "with a step of 1"),
    (CASES, "controls", '[switch("run", "Run")]', "use choice"),
    (CASES, "by", '["run", "run"]', "names run twice"),
    (PLAIN, "cases", "[{}, {}]", "cases needs by"),
    (CASES, "cases", "[{}]", "run needs 2 cases"),
    (CASES, "cases", '[{}, {"cases": [{}]}]', "add one to by"),
    (CASES, "cases", '[{}, {"w": [1]}]', "in cases[1], w needs 2 weights"),
    (CASES, "cases", '[{}, {"limits": ((8, 9), (8, 9))}]', "holds no point"),
    # What makes no sense for the scene
    (PLAIN, "readouts", '["distance"]', "x1 and x2"),
    (PLAIN, "readouts", '["boundary"]', "needs one feature"),
    (THREE, "readouts", '["precision"]', "needs two classes"),
    (PLAIN | {"held_out": "[0, 1]"}, "readouts", '["auc"]', "both classes"),
    (PLAIN | {"controls": f"[{POINT}]"}, "show", '["shares"]', "for each class"),
    (THREE, "show", '["equation"]', "needs two classes"),
    (CURVE, "show", '["curve", "mistakes"]', "can't go with curve"),
    (CURVE | {"degree": "2"}, "show", '["curve"]', "a straight boundary"),
    (PLAIN | {"terms": "[(2, 0), (0, 2)]"}, "show", '["arrow"]', "multiply x₁ and x₂"),
    (PLAIN, "show", '["loss"]', "two controls in by"),
    (CASES, "show", '["degrees"]', "a control called degree"),
    (CASES, "show", '["histogram"]', "some rows in held_out"),
    # Goals
    (GOAL, "goal", '{"accuracy": 1}', "goal takes a range"),
    (GOAL, "goal", '{"accuracy": (1, 0.9)}', "reversed; write (0.9, 1)"),
    (GOAL, "goal", '{"accuracy": (0.5, 1)}', "starts at its goal"),
    (PLAIN, "goal", '{"accuracy": (1, 1)}', "both a goal and a solution"),
    (PLAIN, "solution", '{"b": -3}', "both a goal and a solution"),
    (GOAL, "solution", "[-3]", "solution takes a number for each control"),
    (GOAL, "solution", '{"b": -3.1}', "no reader can set it to -3.1"),
    (GOAL, "solution", '{"b": -4.5}', "no reader can set it to -4.5"),
    (GOAL, "solution", '{"b": 0}', "misses its goal: accuracy reads 0.500"),
    (CAUTIOUS | {"goal": '{"boundary": (1, 1)}'}, "solution", '{"b": -1}', "boundary reads 3.20"),
    (ROUNDED | {"goal": '{"size": (1.41, 2)}'}, "solution", '{"w1": 1}', "size reads 1.4,"),
]


@pytest.mark.parametrize(
    ("right", "name", "value", "cause"), MISTAKES, ids=[f"{m[1]}={m[2]}" for m in MISTAKES]
)
def test_a_mistake_is_told_at_the_line_of_its_setting(errors, right, name, value, cause):
    text = script(right | {name: value})
    line = text.splitlines().index(f"    {name}={value},") + 1
    place, _, message = errors(text).partition(": ")
    assert cause in message
    assert place == f"{SCRIPT}:{line}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (script(PLAIN | {"limits": ""}), "the lab needs limits: two ranges"),
        (script(NO_MODEL), "the lab needs w: a list of numbers"),
        (script(PLAIN | {"show": ""}), "missing 1 required positional argument: 'show'"),
        (script(CASES | {"cases": ""}), "run needs 2 cases"),
        (script(PLAIN | {"X": "np.zeros"}), "X can't be used: it holds a builtin"),
        (script(PLAIN | {"show": '{"arrow"}'}), "show can't be used: it holds a set"),
        (script(PLAIN).rstrip() + ",", "with no comma after"),
        *((f"{IMPORTS}LAB = {other}", "write LAB = lab(...)") for other in ("lab", "None", "3", B)),
    ],
)
def test_a_mistake_with_no_line_of_its_own_is_told_at_the_lab(errors, text, cause):
    place, _, message = errors(text).partition(": ")
    assert cause in message
    assert place == f"{SCRIPT}:3"


def test_a_script_with_no_lab_is_told_at_the_page(errors):
    text = script(PLAIN).replace("LAB", "Lab")
    assert errors(text) == "docs/lessons/one.md:7: live.py must set LAB = lab(...)"


def test_a_whole_build_passes_a_right_lab_and_stops_at_a_wrong_one(project):
    block = "//// lab | live.py\nTry.\n/// figure | picture.py\n    alt: A.\n///\n////"
    project.write("docs/lessons/one.md", f"{LESSON}\n{block}\n")
    project.write("snippets/lessons/lab.py", HELPERS)
    project.write(SCRIPT, script(PLAIN))
    assert project.build() == ""
    project.write(SCRIPT, script(PLAIN | {"heldout": "[1]"}))
    assert f"{SCRIPT}:12: a lab has no setting called heldout" in project.build()
