"""Every number and every shape in a lab is the library's, in random states."""

import re
from itertools import pairwise

import numpy as np
import pytest
from playwright.sync_api import expect
from sklearn.metrics import precision_recall_curve

import boundaries as bd
from hands import until_drawn
from lab_drawing import Panel, boundary_in, classes_at, drawings
from lessonkit.labs.expected_readouts import (
    State,
    as_shown,
    readout_values,
    state_of,
    training_and_judged,
)
from lessonkit.labs.loading import load_lab
from lessonkit.runtime.problem import Place
from lessonkit.scripts.tools import Tools
from lessonkit.source.addresses import address_of
from room_drawing import check_room
from support import HINTS, ROOT, SOLVED, TOOLS, Project, blocks, press, readouts

DECIMALS = {
    0: "tn fp fn tp rows cost",
    1: "size",
    2: "boundary score distance ratio bias",
    3: "accuracy training precision recall auc loss p0 p1 p2 "
    "probability next_probability gain odds next_odds specificity f1 mean_probability",
    4: "likelihood",
}
DIGITS = {name: digits for digits, names in DECIMALS.items() for name in names.split()}
# Distances are in a panel's units. The plane is 300 of them wide.
ROUNDING = 0.3
NEAR = 3
LABS = blocks("lab")


def random_values(lab, rng):
    values = {}
    for control in lab.controls:
        anywhere = round(control.low + control.step * int(rng.integers(control.count)), 6)
        special = [v for v in (control.low, control.high, 0, control.start) if control.stops_at(v)]
        values[control.name] = anywhere if rng.random() < 0.5 else float(rng.choice(special))
    return values


def assert_at(drawn, axes, points):
    np.testing.assert_allclose(drawn, axes.place(points), rtol=0, atol=ROUNDING)


def assert_seen_at(drawn, axes, points):
    """In the right place, and not cut off by the edge of the chart."""
    assert_at(drawn, axes, points)
    assert axes.holds(drawn, ROUNDING).all(), f"{points} runs off the chart"


def check_readouts(shown, lab, values):
    beside = {"matrix": ["tn", "fp", "fn", "tp"], "shares": ["p0", "p1", "p2"]}
    assert shown.keys() == {*lab.readouts, *(n for part in lab.show for n in beside.get(part, []))}
    expected = readout_values(state_of(lab, values))
    for name, text in shown.items():
        value = expected[name]
        wanted = "undefined" if np.isnan(value) else f"{value:z.{DIGITS[name]}f}"
        assert text.replace("−", "-") == wanted, name
        assert as_shown(name, value) == wanted, f"the build would judge {name} by other digits"


def check_points(panel, axes, scene, points):
    (left, right), (low, high) = scene.limits
    inside = ((points >= (left, low)) & (points <= (right, high))).all(axis=1)
    y, held = np.array(scene.y), np.isin(np.arange(len(points)), scene.held_out)
    for k in range(len(scene.classes)):
        own = inside & (y == k)
        assert_seen_at(panel.dots(f"mark class-{k}"), axes, points[own & ~held])
        assert_seen_at(panel.dots(f"mark class-{k} held"), axes, points[own & held])
    return inside


def check_contour(panel, state, style="boundary", near=NEAR):
    """The class changes beside all of the contour, and nowhere else."""
    axes, drawn = panel.axes[0], panel.along(style)

    def classes(places):
        return classes_at(state, axes.data(places.reshape(-1, 2))).reshape(places.shape[:-1])

    if len(drawn):
        turns = np.linspace(0, 2 * np.pi, 16, endpoint=False)
        sample = drawn[::3]
        around = classes(sample[:, None] + near * np.c_[np.cos(turns), np.sin(turns)])
        stray = sample[np.ptp(around, axis=1) == 0]
        assert not len(stray), f"a contour is drawn at {axes.data(stray[0])}, where none is"

    grid = np.dstack(np.meshgrid(*np.linspace(axes.box[0] + 1, axes.box[1] - 1, 76).T))
    said = classes(grid)
    across = (grid[:, 1:] + grid[:, :-1])[said[:, 1:] != said[:, :-1]] / 2
    down = (grid[1:] + grid[:-1])[said[1:] != said[:-1]] / 2
    changes = np.concatenate([across, down])
    gaps = abs((changes @ [1, 1j])[:, None] - drawn @ [1, 1j]).min(axis=1, initial=np.inf)
    missed = changes[gaps > near]
    assert not len(missed), f"the class changes at {axes.data(missed[0])}, with no contour"


def alone(shape, panel):
    only = Panel([shape])
    only.axes = panel.axes
    return only


def plain_state(scene, threshold=0.5):
    return State(scene, np.array(scene.w), np.array(scene.b), threshold, point=None)


def check_units(panel, lab, scene):
    if "units" in lab.show and scene.hidden:
        shapes = [shape for shape in panel.shapes if shape.get("class") == "guide accent"]
        for shape, *w, b in zip(shapes, *scene.hidden[0], scene.hidden[1], strict=True):
            line = scene.model_copy(update={"hidden": None, "w": w, "b": b})
            check_contour(alone(shape, panel), plain_state(line), "guide accent")


def check_tiles(panel, lab, values):
    """Each is drawn as a whole plane would be, without ticks, and then shrunk to half."""
    state = state_of(lab, values)
    starts = [i for i, shape in enumerate(panel.shapes) if shape.get("class") == "axis"]
    assert len(starts) == len(state.scene.tiles)
    for index, (start, end) in enumerate(pairwise([*starts, None])):
        tile, scene = Panel(panel.shapes[start:end]), state.scene.tile(index)
        (axes,) = tile.axes
        axes.across = list(zip(scene.limits[0], axes.box[:, 0], strict=True))
        axes.up = list(zip(scene.limits[1], axes.box[::-1, 1], strict=True))
        check_points(tile, axes, scene, np.array(scene.X))
        check_units(tile, lab, scene)
        if not scene.unfitted:
            check_contour(tile, plain_state(scene, state.threshold), near=2 * NEAR)


def check_plane(panel, lab, values):
    state, (axes,) = state_of(lab, values), panel.axes
    scene, X = state.scene, np.array(state.scene.X)
    (left, right), (low, high) = scene.limits
    assert_at(axes.box, axes, [(left, high), (right, low)])
    inside = check_points(panel, axes, scene, X)
    check_contour(panel, state)
    check_units(panel, lab, scene)
    if "fan" in lab.show:
        last = lab.by[-1]
        earlier = range(lab.named[last].low, int(values[last]))
        shapes = [shape for shape in panel.shapes if shape.get("class") == "fan"]
        assert len(shapes) == len(earlier)
        for shape, at in list(zip(shapes, earlier, strict=True))[::10]:
            check_contour(alone(shape, panel), state_of(lab, values | {last: at}), "fan")
    if "mistakes" in lab.show:
        wrong = inside & (state.classify(state.row_scores()) != scene.y)
        _, judged = training_and_judged(scene)
        ringed = sorted(judged[wrong[judged]], key=lambda row: (scene.y[row], row))
        assert_seen_at(panel.dots("mistake"), axes, X[ringed])


def check_curve(panel, lab, values):
    state, (upper, lower) = state_of(lab, values), panel.axes
    scene, ends = state.scene, np.array(state.scene.limits[0])
    check_points(panel, lower, scene, np.c_[scene.X, scene.y])
    if "stems" in lab.show:
        for k in (0, 1):
            x = np.array(scene.X)[np.equal(scene.y, k)]
            tips = np.c_[x, bd.sigmoid(state.score(x))]
            stems = np.array(panel.strokes(f"stem class-{k}"))
            assert_at(stems[:, 0], lower, np.c_[x, 0 * x + 1 - k])
            assert_at(stems[:, 1], lower, tips)
    line, curve = panel.exactly(2, "curve accent")
    # The line is cut off far beyond its ticks, so compare its scores and not its places.
    scores = np.c_[ends, state.score(ends[:, None])]
    np.testing.assert_allclose(upper.data(line), scores, rtol=0.005, atol=0.02)
    xs = np.linspace(*ends, len(curve))
    assert len(curve) > 100
    assert_seen_at(curve, lower, np.c_[xs, bd.sigmoid(state.score(xs[:, None]))])

    at, cut = readout_values(state)["boundary"], float(bd.logit(state.threshold))
    if ends[0] <= at <= ends[1]:
        x = lower.place([at, 0])[0, 0]
        spans = [(upper.box[0, 1], lower.box[1, 1])]
        if "stems" in lab.show:  # it leaves a gap for their numbers
            spans = [upper.box[:, 1], lower.box[:, 1] + [2, 0]]
        upright = [[(x, top), (x, bottom)] for top, bottom in spans]
        np.testing.assert_allclose(panel.exactly(len(spans), "boundary"), upright, atol=ROUNDING)
        above, below = panel.dots("dot")
        assert_at([above], upper, [at, cut])
        assert_at([below], lower, [at, state.threshold])
    else:
        assert not panel.strokes("boundary") and not np.ptp(classes_at(state, ends[:, None]))
    places = lower.place(np.c_[xs, xs])[:, 0]
    shaded = np.full(len(xs), -1)
    for k in (0, 1):
        for side in panel.strokes(f"side class-{k}"):
            shaded[abs(places - side[:, 0].mean()) <= np.ptp(side[:, 0]) / 2 + ROUNDING] = k
    clear = ~(abs(xs - at) < np.ptp(ends) / 100)
    assert (shaded == classes_at(state, xs[:, None]))[clear].all(), "a side has the wrong colour"


def along(lab, values, control, readout):
    """A readout at each setting of one control in `by`, with the others held."""
    low, count = lab.named[control].low, lab.named[control].count
    return [
        readout_values(state_of(lab, values | {control: low + i}))[readout] for i in range(count)
    ]


def check_loss(panel, lab, values):
    (axes,), (runs, steps), (run, step) = panel.axes, lab.by[-2:], lab.path(values)[-2:]
    first, count = lab.named[runs].low, lab.named[runs].count
    losses = [along(lab, values | {runs: first + i}, steps, "loss") for i in range(count)]
    curves = [np.array(list(enumerate(each))) for each in losses]
    assert_seen_at(*panel.exactly(1, "guide accent"), axes, curves[run])
    assert_seen_at(*panel.exactly(1, "curve accent"), axes, curves[run][: step + 1])
    assert_seen_at(panel.dots("dot"), axes, curves[run][step])
    others = [c for i, c in enumerate(curves) if i != run and axes.holds(axes.place(c), 0.1).all()]
    for drawn, curve in zip(panel.strokes("other"), others, strict=True):
        assert_at(drawn, axes, curve)


def check_degrees(panel, lab, values):
    (axes,), now = panel.axes, lab.path(values)[lab.by.index("degree")]
    for readout, line, dot in (
        ("training", "guide", "dot plain"),
        ("accuracy", "curve accent", "dot"),
    ):
        points = list(enumerate(along(lab, values, "degree", readout), 1))
        drawn, _key = panel.exactly(2, line)
        assert_seen_at(drawn, axes, points)
        assert_seen_at(panel.dots(dot), axes, points[now])


def check_roc(panel, lab, values):
    state, (axes,) = state_of(lab, values), panel.axes
    _, judged = training_and_judged(state.scene)
    X, y = np.array(state.scene.X)[judged], np.array(state.scene.y)[judged]
    fpr, tpr, cuts = bd.roc_curve(y, state.score(X))
    corners = np.c_[fpr, tpr]
    passed = corners[cuts >= bd.logit(state.threshold)]
    assert_seen_at(*panel.exactly(1, "other"), axes, corners)
    assert_seen_at(*panel.exactly(1, "area"), axes, [*corners, (1, 0)])
    assert_seen_at(*panel.exactly(1, "curve accent"), axes, [*passed, passed[-1]])
    assert_seen_at(panel.dots("dot"), axes, passed[-1])


def check_pr(panel, lab, values):
    state, (axes,) = state_of(lab, values), panel.axes
    _, judged = training_and_judged(state.scene)
    y, z = np.array(state.scene.y)[judged], state.row_scores()[judged]
    precisions, recalls, _ = precision_recall_curve(y, z)
    corners = np.c_[recalls, precisions][-2::-1]
    (whole,) = panel.exactly(1, "other")  # a long curve is drawn through a sample of its corners
    gaps = abs((whole @ [1, 1j])[:, None] - axes.place(corners) @ [1, 1j])
    assert gaps.min(axis=1).max() < ROUNDING and len(whole) >= min(len(corners), 300)
    now = readout_values(state)
    dots = [] if np.isnan(now["precision"]) else [now["recall"], now["precision"]]
    assert_seen_at(panel.dots("dot"), axes, dots)


def check_histogram(panel, lab, values):
    (axes,), now = panel.axes, lab.path(values)[-1]
    so_far = along(lab, values, lab.by[-1], "accuracy")[: now + 1]
    half = 0.5 / len(state_of(lab, values).scene.held_out)
    (newest,) = panel.exactly(1, "block now")
    drawn = [*panel.strokes("block"), newest]
    assert len(drawn) == len(so_far)
    for i, (block, accuracy) in enumerate(zip(drawn, so_far, strict=True)):
        left, right, level = accuracy - half, accuracy + half, so_far[:i].count(accuracy)
        corners = [(left, level), (right, level), (right, level + 1), (left, level + 1)]
        assert_seen_at(block, axes, corners)


CHECKS = {
    "plane": check_plane,
    "curve": check_curve,
    "room": check_room,
    "tiles": check_tiles,
    "pr": check_pr,
    "loss": check_loss,
    "degrees": check_degrees,
    "roc": check_roc,
    "histogram": check_histogram,
}


def check_in_random_states(element, lab):
    rng = np.random.default_rng(0)
    states = [lab.start, *(random_values(lab, rng) for _ in range(50))]
    panels = {lab.picture, *(CHECKS.keys() & lab.show)}
    for values, drawing in zip(states, drawings(until_drawn(element), states), strict=True):
        try:
            check_readouts(drawing.readouts, lab, values)
            assert drawing.panels.keys() == panels
            for name, panel in drawing.panels.items():
                CHECKS[name](panel, lab, values)
        except Exception as error:
            error.add_note(f"with the controls at {values}")
            raise
    assert not [url for url in element.page.requested if ".pack" in url]


@pytest.mark.parametrize("block", LABS, ids=lambda block: str(block.place))
def test_readouts_and_panels_match_the_library_in_random_states(visit, block):
    page = visit(address_of(block.place.path))
    earlier = [b for b in LABS[: LABS.index(block)] if b.place.path == block.place.path]
    element = page.locator("section[data-lab]").nth(len(earlier))
    check_in_random_states(element, load_lab(TOOLS, block.argument, block.place))


GUIDE = (ROOT / "docs/contributing.md").read_text(encoding="utf-8")
DOCUMENTED = re.search(r"(?s)### A model without weights.*?```python\n(.*?)```", GUIDE)[1]
ROOM = re.search(r"(?s)### A third dimension.*?```python\n(.*?)```", GUIDE)[1]
DOME = DOCUMENTED.replace("import lab,", "import lab, room,").replace(
    "    show=", '    room=room("probability", "p"),\n    show='
)
# The last row is of class 0, but nearest to class 2. Only its own scores get it right.
THREE_CLASSES = """\
import numpy as np
from lessons.lab import choice, lab, scores_of

X, limits = [[1, 1], [3, 1.5], [2, 3], [2.01, 3.3]], ((0, 4), (0, 4))

def nearest(points):
    return -((points[:, None] - np.array(X[:3])) ** 2).sum(axis=2)

def memorised(points):
    return nearest(points) + np.outer((points == X[3]).all(axis=1), [99, 0, 0])

LAB = lab(
    X=X, y=[0, 1, 2, 0], limits=limits, classes=["a", "b", "c"],
    controls=[choice("model", ["nearest", "memorised", "weights"])], by=["model"],
    cases=[
        {"scores": scores_of(nearest, X, limits)},
        {"scores": scores_of(memorised, X, limits)},
        {"w": [[-1, 1, 0], [0, 0, 1]], "b": [2, -2, -2.25]},
    ],
    show=[], readouts=["accuracy", "rows"],
)
"""
# Its trial gives just a grid, of the scores x₁ − place().
BARE_GRID = """\
from lessons.lab import lab

NAME = "place"

def starter():
    return 0

def solution():
    return 2

def wrong_far():
    "Too far?"
    return 3.5

def trial(place):
    return place() == 2, "Drawn.", [[-place(), 4 - place()]] * 2

LAB = lab(
    X=[[1, 1], [3, 1]], y=[0, 1], limits=((0, 4), (0, 4)), unfitted=True,
    controls=[], show=[], readouts=["accuracy"],
)
"""
HEAD = "from lessons.lab import lab, scores_of, slider, steps\n"
POINTS = "X=[[1, 1], [3, 1], [1, 3], [3, 3.5]], y=[0, 1, 1, 0], limits=((0, 4), (0, 4))"
NETWORK = "hidden=([[1, 1], [1, 1]], [-3, -5]), w=[3, -3], b=-2"
CUT = 'slider("threshold", 0, 1, 1 / 8, 0.5)'
OTHERS = {
    "network": f"""{POINTS}, {NETWORK}, controls=[{CUT}], show=["units", "pr"],
        readouts=["f1", "specificity", "mean_probability"]""",
    "tiles": f"""{POINTS}, {NETWORK}, controls=[{CUT}], show=["units"], readouts=["accuracy"],
        tiles=[dict(title="a"), dict(title="b", w=[1, 0], b=-2), dict(title="c", unfitted=True),
            dict(title="d", X=[[0, 0]], y=[1], limits=((-1, 1), (-1, 1)),
                scores=scores_of(lambda P: P @ [1, 2], [[0, 0]], ((-1, 1), (-1, 1))))]""",
    "fan": f"""{POINTS}, w=[1, 1], controls=[steps("n", range(12))], by=["n"], show=["fan"],
        cases=[dict(b=-2 - n / 3) for n in range(12)], readouts=["bias"]""",
    "stems": """X=[[1], [2], [3]], y=[0, 1, 0], w=[1], b=0, limits=((0, 4), (0, 1)),
        controls=[slider("b", -4, 0, 1 / 4, -2)], show=["curve", "stems"],
        readouts=["likelihood"]""",
}
STILL = "Try.\n/// figure | picture.py\n    alt: A.\n///\n////"
SCORED_LESSON = f"""\
# Scores

//// lab | documented.py
{STILL}

//// lab | three.py
{STILL}

//// lab | room.py
{STILL}

//// lab | dome.py
{STILL}

//// exercise | bare
    title: Bare
    write: bare.py
Write `place`.
{HINTS}{SOLVED}
"""


class TestModelsWithoutWeights:
    """On a small course of their own, as an author would write them."""

    @pytest.fixture(scope="class")
    @classmethod
    def course(cls, tmp_path_factory):
        project = Project(tmp_path_factory.mktemp("scores"))
        helpers = "snippets/lessons/lab.py"
        project.write(helpers, (ROOT / helpers).read_text(encoding="utf-8"))
        project.write("snippets/lessons/one/documented.py", DOCUMENTED)
        project.write("snippets/lessons/one/three.py", THREE_CLASSES)
        project.write("snippets/lessons/one/room.py", ROOM)
        project.write("snippets/lessons/one/dome.py", DOME)
        project.write("snippets/lessons/one/bare.py", BARE_GRID)
        for name, settings in OTHERS.items():
            project.write(f"snippets/lessons/one/{name}.py", f"{HEAD}LAB = lab({settings})\n")
        others = "".join(f"\n//// lab | {name}.py\n{STILL}\n" for name in OTHERS)
        project.write("docs/lessons/one.md", SCORED_LESSON + others)
        assert project.build() == ""
        (project.root / "site").rename(project.root / "course")
        return project.root

    @pytest.fixture
    def site(self, course):
        return course / "course"

    def test_they_match_the_library_in_random_states(self, visit, course):
        labs = visit("lessons/one/").locator("section[data-lab]")
        for index, name in enumerate(["documented", "three", "room", "dome", *OTHERS]):
            lab = load_lab(Tools(course), name, Place("docs/lessons/one.md", 1))
            check_in_random_states(labs.nth(index), lab)

    def test_the_grid_gives_the_picture_and_the_rows_give_the_counts(self, visit):
        circle, three = visit("lessons/one/").locator("section[data-lab]").all()[:2]
        assert np.hypot(*boundary_in(circle).T) == pytest.approx(1.25**0.5, abs=0.02)
        borders = boundary_in(three)
        assert readouts(three)["accuracy"] == "0.750"
        three.get_by_label("memorised").check()
        assert readouts(three)["accuracy"] == "1.000"
        assert np.array_equal(boundary_in(three), borders)

    def test_a_trial_may_give_just_a_grid(self, visit):
        box = visit("lessons/one/").locator("[data-exercise=bare]")
        assert readouts(box)["accuracy"] == "–" and not len(boundary_in(box))
        box.get_by_role("textbox").fill("def place():\n    return 3.5")
        press(box, "Check")
        expect(box.locator(".feedback")).to_contain_text("Too far?")
        assert readouts(box)["accuracy"] == "0.500"
        assert boundary_in(box)[:, 0] == pytest.approx(3.5, abs=0.02)
