"""From an author's settings, once they are checked, to what the page is told."""

from lessonkit.labs import description, spec
from lessonkit.labs.description import Case, Description, fit_of


def scene_of(scene: spec.Scene) -> description.Scene:
    given = {name: getattr(scene, name) for name in scene.model_fields_set}
    if scene.scores:
        given["scores"] = scene.scores.model_dump()
    fit = fit_of(given, rows=len(scene.y))
    return description.Scene(
        X=scene.X,
        y=scene.y,
        limits=scene.limits,
        axes=scene.axes,
        classes=scene.classes,
        costs=scene.costs,
        note=scene.note,
        held=fit["held"],
        model=None if scene.cases else fit["model"],  # only the innermost cases are whole
    )


def cases_of(outer: spec.Scene) -> list[Case]:
    """Each holds only what it changes, which keeps a page small."""
    before = dict(scene_of(outer))
    cases = []
    for index in range(len(outer.cases)):
        inner = outer.at([index])
        changes = {name: value for name, value in scene_of(inner).items() if value != before[name]}
        cases.append(Case(changes=changes, cases=cases_of(inner)))
    return cases


def room_of(room: spec.Room) -> description.Room:
    return description.Room(height=room.height, axis=room.axis, limits=room.limits)


def describe(lab: spec.Lab) -> Description:
    return Description(
        scene=scene_of(lab),
        cases=cases_of(lab),
        by=lab.by,
        show=lab.show,
        goal=lab.goal,
        room=room_of(lab.room) if lab.room else None,
    )
