"""Checks that a lab's settings, each of the right type, also make sense together."""

from collections.abc import Iterable

import numpy as np

from lessonkit.labs.catalogue import ANGLES, HEIGHTS, READOUTS, SHOW, SLIDERS, WEIGHT_SLIDERS, Need
from lessonkit.labs.description import terms_up_to
from lessonkit.labs.expected_readouts import heights_of, shortfall, training_and_judged
from lessonkit.labs.spec import CasePath, Lab, Room, Scene, Scores, Slider, Switch
from lessonkit.runtime.problem import suggest

Address = tuple[str | int, ...]  # of a value among the settings, such as ("cases", 2, "w")
PLAIN_TERMS = terms_up_to(1)


class Mismatch(Exception):
    def __init__(self, cause: str, *address: str | int) -> None:
        super().__init__(cause)
        self.address = address


def check(lab: Lab) -> None:
    check_controls(lab)
    check_by(lab)
    for path, scene in lab.walk():
        try:
            check_cases(lab, scene, path)
            if not scene.cases:
                check_given(scene, "X", "y", "limits")
                check_scene(lab, scene)
                check_tiles(lab, scene)
                check_needs(lab, scene, path)
                if lab.room:
                    check_room(lab.room, scene, needs_met(lab, scene, path))
        except Mismatch as mismatch:
            raise in_case(lab, path, mismatch) from None
    check_goal(lab)


def in_case(lab: Lab, path: CasePath, mismatch: Mismatch) -> Mismatch:
    """Names the case, and blames the innermost one that gives the setting at fault."""
    if not path:
        return mismatch
    part: Scene = lab
    within: Address = ()
    blamed = mismatch.address
    for index in path:
        part, within = part.cases[index], (*within, "cases", index)
        if mismatch.address[0] in {*part.model_fields_set, "cases"}:
            blamed = (*within, *mismatch.address)
    return Mismatch(f"in {'.'.join(f'cases[{i}]' for i in path)}, {mismatch}", *blamed)


def check_name(kind: str, name: str, known: Iterable[str], *address: str | int) -> None:
    if name not in known:
        hint = suggest(name, known) or "; add it, or use another"
        raise Mismatch(f"this lab has no {kind} called {name}{hint}", *address)


def check_controls(lab: Lab) -> None:
    switches = [control.name for control in lab.controls if isinstance(control, Switch)]
    taken = set()
    for index, control in enumerate(lab.controls):
        name, here = control.name, ("controls", index)
        target = WEIGHT_SLIDERS.get(name, name)  # w and w1 set the same weight
        if target in taken:
            raise Mismatch(f"an earlier control already sets {name}; remove or rename one", *here)
        taken.add(target)
        if control.needs:
            check_name("switch", control.needs, switches, *here, "needs")
        if name == "rise" and lab.room and not lab.room.limits[0] <= 0 < lab.room.limits[1]:
            raise Mismatch("the points rise from 0, so the room's limits must hold 0", *here)
        if name in SLIDERS and not isinstance(control, Slider):
            raise Mismatch(f"only a slider can be called {name}; rename this control", *here)
        if name == "threshold" and (control.low < 0 or control.high > 1):
            raise Mismatch("threshold is a probability; keep its slider between 0 and 1", *here)
        if name == "rise" and (control.low < 0 or control.high > 100):
            raise Mismatch("rise is a percentage; keep its slider between 0 and 100", *here)


def check_by(lab: Lab) -> None:
    """Each name in `by` can pick cases, and each other control has a job of its own."""
    for index, name in enumerate(lab.by):
        check_name("control", name, lab.named, "by", index)
        if name in lab.by[:index]:
            raise Mismatch(f"by names {name} twice; remove one", "by", index)
    if lab.cases and not lab.by:
        raise Mismatch('cases needs by, to name the control that picks one: by=["…"]', "cases")
    needed = {control.needs for control in lab.controls}
    for index, control in enumerate(lab.controls):
        name, here = control.name, ("controls", index)
        if name in lab.by:
            if isinstance(control, Switch) or control.needs:
                cause = f"{name} picks cases, so it can't be a switch or need one; use choice(…)"
                raise Mismatch(cause, *here)
            if control.step != 1 or control.low % 1:
                cause = f"{name} picks cases, so it must count in whole numbers with a step of 1"
                raise Mismatch(f"{cause}; for other settings, use steps(…)", *here)
        elif isinstance(control, Switch):
            if name not in needed:
                raise Mismatch(f'{name} switches nothing; give a slider needs="{name}"', *here)
        elif name not in SLIDERS and not (lab.room and name in ANGLES):
            hint = suggest(name, SLIDERS) or f"; put it in by, or use one of {', '.join(SLIDERS)}"
            raise Mismatch(f"there is no control that moves anything called {name}{hint}", *here)


def check_cases(lab: Lab, scene: Scene, path: CasePath) -> None:
    if len(path) < len(lab.by):
        control = lab.named[lab.by[len(path)]]
        if len(scene.cases) != control.count:
            cause = f"{control.name} needs {control.count} cases, one for each setting"
            raise Mismatch(f"{cause}, not {len(scene.cases)}", "cases")
    elif scene.cases:
        raise Mismatch("no control picks these inner cases; add one to by", "cases")


def check_scene(lab: Lab, scene: Scene) -> None:
    check_rows(lab, scene)
    check_limits(lab, scene)
    check_model(lab, scene)


def check_tiles(lab: Lab, scene: Scene) -> None:
    check_left_out(scene, "only a tile has a title", "title")
    if scene.tiles and lab.room:
        raise Mismatch("a lab has a room or tiles, not both", "tiles")
    if lab.picture == "tiles":
        check_given(scene, "tiles")
    for index, tile in enumerate(scene.tiles):
        try:
            check_left_out(tile, "a tile is one plain picture", "tiles", "cases", "note", "axes")
            check_given(tile, "title")
            check_scene(lab, scene.tile(index))
        except Mismatch as mismatch:
            raise Mismatch(f"in tiles[{index}], {mismatch}", "tiles", index) from None


def check_given(scene: Scene, *names: str) -> None:
    for name in names:
        if name not in scene.model_fields_set:
            raise Mismatch(f"the lab needs {name}: {Scene.model_fields[name].description}", name)


def check_left_out(scene: Scene, reason: str, *names: str) -> None:
    for name in names:
        if name in scene.model_fields_set:
            raise Mismatch(f"{reason}, so leave out {name}", name)


def check_rows(lab: Lab, scene: Scene) -> None:
    rows = len(scene.X)
    if other := {len(row) for row in scene.X} - {lab.feature_count}:
        advice = 'give each row 2 numbers, or 1 with curve in show, or 3 with room("x3", …)'
        raise Mismatch(f"X has a row of {min(other)}; {advice}", "X")
    if len(scene.y) != rows:
        raise Mismatch(f"X and y differ in length: {rows} rows, and {len(scene.y)} labels", "y")
    if max(scene.y) >= len(scene.classes):
        cause = f"y holds {max(scene.y)}, but labels count from 0, one for each name in classes"
        raise Mismatch(cause, "y")
    held = set(scene.held_out)
    if max(held, default=0) >= rows:
        raise Mismatch(f"held_out holds {max(held)}, but the rows are 0 to {rows - 1}", "held_out")
    if len(held) < len(scene.held_out):
        raise Mismatch("held_out repeats a row; give each row number once", "held_out")
    if len(held) == rows:
        raise Mismatch("held_out holds every row; leave some for training", "held_out")


def check_limits(lab: Lab, scene: Scene) -> None:
    X = np.array(scene.X)[:, :2]
    low, high = np.transpose(scene.limits[: lab.feature_count])
    if not ((low <= X) & (high >= X)).all(axis=1).any():
        spans = " and ".join(f"from {column.min():g} to {column.max():g}" for column in X.T)
        raise Mismatch(f"limits holds no point; the points run {spans}", "limits")
    for name, (first, last) in zip(("x1", "x2"), scene.limits, strict=True):
        if not first <= lab.start.get(name, first) <= last:
            cause = f"{name} starts outside the picture; start it between {first} and {last}"
            raise Mismatch(cause, "controls", list(lab.named).index(name))


def check_model(lab: Lab, scene: Scene) -> None:
    """A scene has weights, or scores, or says that it has neither."""
    if scene.unfitted:
        check_left_out(scene, "unfitted means that there is no model", "w", "b", "hidden", "scores")
    elif scene.scores:
        for_weights = ("w", "b", "degree", "terms", "centre", "spread", "hidden")
        check_left_out(scene, "scores is the whole model", *for_weights)
        check_scores(scene, scene.scores)
    else:
        check_given(scene, "w", "b")
        check_weights(lab, scene)


def check_weights(lab: Lab, scene: Scene) -> None:
    classes = len(scene.classes)
    if scene.terms and scene.degree > 1:
        raise Mismatch("give degree or terms, not both", "terms")
    if scene.has_score_per_class and np.size(scene.b) != classes:
        cause = f"b needs an entry for each of the {classes} names in classes"
        raise Mismatch(f"{cause}, or with two classes it can be a plain number", "b")
    if any(np.shape(weight) != np.shape(scene.b) for weight in scene.w):
        each = f"a row of {classes} numbers" if scene.has_score_per_class else "one number"
        raise Mismatch(f"to match b, w needs {each} for each feature", "w")
    count = lab.feature_count
    if scene.hidden:
        check_left_out(scene, "hidden makes the features", "degree", "terms", "centre", "spread")
        (first, second), biases = scene.hidden
        if count != 2 or scene.has_score_per_class:
            raise Mismatch("hidden needs two features and two classes", "hidden")
        if not len(first) == len(second) == len(biases) > 0:
            raise Mismatch("hidden needs two weights and a bias for each unit", "hidden")
        count = len(biases)
    elif count == 2:
        count = len(scene.terms or terms_up_to(scene.degree))
    if len(scene.w) != count:
        raise Mismatch(f"w needs {count} weights, one for each feature, not {len(scene.w)}", "w")


def check_scores(scene: Scene, scores: Scores) -> None:
    classes, columns = len(scene.classes), len(scores.surfaces)
    if columns != classes and (columns, classes) != (1, 2):
        cause = f"scores has {columns} for each point, but there are {classes} names in classes"
        raise Mismatch(f"{cause}; give a score for each, or just one for two classes", "scores")
    if any(len(surface.rows) != len(scene.X) for surface in scores.surfaces):
        raise Mismatch("scores is for other rows; give scores_of this lab's X", "scores")
    if scores.limits != scene.limits:
        raise Mismatch("scores is for other limits; give scores_of this lab's limits", "scores")


def needs_met(lab: Lab, scene: Scene, path: CasePath) -> dict[Need, bool]:
    controls, picked = lab.named.keys(), dict(zip(lab.by, path, strict=True))
    terms = scene.terms or PLAIN_TERMS
    unscaled = (scene.centre, scene.spread) == ((0, 0), (1, 1))
    share_a_weight = all(weight == scene.w[2] for weight in scene.w[3:])
    _, judged = training_and_judged(scene)
    return {
        Need.ONE_SCORE: not scene.has_score_per_class,
        Need.SCORE_PER_CLASS: scene.has_score_per_class,
        Need.WEIGHTS: scene.scores is None and scene.hidden is None,
        Need.ONE_FEATURE: lab.feature_count == 1,
        Need.TWO_FEATURES: lab.feature_count >= 2,
        Need.SECOND_WEIGHT: len(scene.w) >= 2,
        Need.THIRD_WEIGHT: len(scene.w) >= 3,
        Need.STRAIGHT: unscaled and scene.degree == 1 and not scene.terms,
        Need.PLAIN_WEIGHTS: unscaled and terms[:2] == PLAIN_TERMS,
        Need.SMALL_POWERS: max(scene.degree, *map(max, terms)) <= 9,
        Need.POINT: {"x1", "x2"} <= controls,
        Need.BOTH_CLASSES: len({scene.y[row] for row in judged}) > 1,
        Need.HELD_OUT: bool(scene.held_out),
        Need.CASES: len(lab.by) >= 1,
        Need.RUNS: len(lab.by) >= 2,
        Need.DEGREES: picked.get("degree") == scene.degree - 1,  # cases count from 0
        Need.FIXED_WEIGHTS: controls.isdisjoint({*WEIGHT_SLIDERS, "b", "scale"}),
        Need.FIXED_THRESHOLD: "threshold" not in controls,
        Need.MODEL: not scene.unfitted,
        Need.ONE_PLANE: lab.room is None and not scene.tiles,
        Need.NO_TILES: not scene.tiles,
        Need.HIDDEN: any(each.hidden for each in (scene, *scene.tiles)),
        Need.LIFTED: lab.room is not None and lab.room.height != "probability",
        Need.ONE_HEIGHT: len(scene.w) == 3 or (share_a_weight and "w3" not in controls),
    }


def check_needs(lab: Lab, scene: Scene, path: CasePath) -> None:
    met = needs_met(lab, scene, path)
    asked = {
        "show": {name: SHOW[name] for name in lab.show},
        "readouts": {name: READOUTS[name].needs for name in lab.readouts},
        "controls": {name: SLIDERS.get(name, ()) for name in lab.named},
    }
    for setting, parts in asked.items():
        for index, (name, needs) in enumerate(parts.items()):
            if unmet := [need for need in needs if not met[need]]:
                raise Mismatch(f"{name}, in {setting}, needs {unmet[0]}", setting, index)


def check_room(room: Room, scene: Scene, met: dict[Need, bool]) -> None:
    if unmet := [need for need in HEIGHTS[room.height] if not met[need]]:
        raise Mismatch(f"a room whose height is {room.height} needs {unmet[0]}", "room")
    if room.height == "probability":
        if room.limits != (0, 1):
            raise Mismatch("a probability runs from 0 to 1, so leave out limits", "room", "limits")
        return
    heights, (low, high) = heights_of(scene), room.limits
    if heights.min() < low or heights.max() > high:
        span = f"from {heights.min():g} to {heights.max():g}"
        raise Mismatch(f"the heights run {span}; widen the room's limits", "room", "limits")


def check_goal(lab: Lab) -> None:
    for name, (low, high) in lab.goal.items():
        check_name("readout", name, lab.readouts, "goal", name)
        if low > high:
            raise Mismatch(f"the goal for {name} is reversed; write ({high}, {low})", "goal", name)
    for name, value in lab.solution.items():
        check_name("control", name, lab.named, "solution", name)
        if not lab.named[name].stops_at(value):
            cause = f"{lab.named[name].stops}, so no reader can set it to {value}"
            raise Mismatch(cause, "solution", name)
    if bool(lab.goal) != bool(lab.solution):
        raise Mismatch("give both a goal and a solution", "goal" if lab.goal else "solution")
    if not lab.goal:
        return
    if missed := shortfall(lab, lab.start | lab.solution):
        raise Mismatch(f"the solution misses its goal: {missed}", "solution")
    if not shortfall(lab, lab.start):
        raise Mismatch("the lab starts at its goal; change a start, or ask for more", "goal")
