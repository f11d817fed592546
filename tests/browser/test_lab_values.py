"""Every number and every shape in a lab is the library's, in random states."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

import boundaries as bd
from hands import until_drawn
from lab_drawing import boundary_in, classes_at, drawings
from lessonkit.labs.expected_readouts import as_shown, readout_values, state_of, training_and_judged
from lessonkit.labs.loading import load_lab
from lessonkit.runtime.problem import Place
from lessonkit.scripts.tools import Tools
from lessonkit.source.addresses import address_of
from room_drawing import check_room
from support import HINTS, ROOT, SOLVED, TOOLS, Project, blocks, press, readouts

DECIMALS = {
    0: "tn fp fn tp rows cost",
    1: "size",
    2: "boundary score distance ratio",
    3: "accuracy training precision recall auc loss p0 p1 p2 "
    "probability next_probability gain odds next_odds",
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


def check_contour(panel, state):
    """The class changes beside all of the contour, and nowhere else."""
    axes, drawn = panel.axes[0], panel.along("boundary")

    def classes(places):
        return classes_at(state, axes.data(places.reshape(-1, 2))).reshape(places.shape[:-1])

    if len(drawn):
        turns = np.linspace(0, 2 * np.pi, 16, endpoint=False)
        sample = drawn[::3]
        around = classes(sample[:, None] + NEAR * np.c_[np.cos(turns), np.sin(turns)])
        stray = sample[np.ptp(around, axis=1) == 0]
        assert not len(stray), f"a contour is drawn at {axes.data(stray[0])}, where none is"

    grid = np.dstack(np.meshgrid(*np.linspace(axes.box[0] + 1, axes.box[1] - 1, 76).T))
    said = classes(grid)
    across = (grid[:, 1:] + grid[:, :-1])[said[:, 1:] != said[:, :-1]] / 2
    down = (grid[1:] + grid[:-1])[said[1:] != said[:-1]] / 2
    changes = np.concatenate([across, down])
    gaps = abs((changes @ [1, 1j])[:, None] - drawn @ [1, 1j]).min(axis=1, initial=np.inf)
    missed = changes[gaps > NEAR]
    assert not len(missed), f"the class changes at {axes.data(missed[0])}, with no contour"


def check_plane(panel, lab, values):
    state, (axes,) = state_of(lab, values), panel.axes
    scene, X = state.scene, np.array(state.scene.X)
    (left, right), (low, high) = scene.limits
    assert_at(axes.box, axes, [(left, high), (right, low)])
    inside = check_points(panel, axes, scene, X)
    check_contour(panel, state)
    if "mistakes" in lab.show:
        wrong = inside & (state.classify(state.row_scores()) != scene.y)
        _, judged = training_and_judged(scene)
        ringed = sorted(judged[wrong[judged]], key=lambda row: (scene.y[row], row))
        assert_seen_at(panel.dots("mistake"), axes, X[ringed])


def check_curve(panel, lab, values):
    state, (upper, lower) = state_of(lab, values), panel.axes
    scene, ends = state.scene, np.array(state.scene.limits[0])
    check_points(panel, lower, scene, np.c_[scene.X, scene.y])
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
        whole_height = [[(x, upper.box[0, 1]), (x, lower.box[1, 1])]]
        np.testing.assert_allclose(panel.exactly(1, "boundary"), whole_height, atol=ROUNDING)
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
    assert not [url for url in element.page.requested if "python" in url]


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
        project.write("docs/lessons/one.md", SCORED_LESSON)
        assert project.build() == ""
        (project.root / "site").rename(project.root / "course")
        return project.root

    @pytest.fixture
    def site(self, course):
        return course / "course"

    def test_they_match_the_library_in_random_states(self, visit, course):
        labs = visit("lessons/one/").locator("section[data-lab]")
        for index, name in enumerate(["documented.py", "three.py", "room.py", "dome.py"]):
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
