"""From an author's settings, once they are checked, to what the page is told."""

from lessonkit.labs import description, spec
from lessonkit.labs.description import Case, Description, fit_of


def changes(before: description.Scene, after: description.Scene) -> dict[str, object]:
    """A case or a tile holds only what it changes, which keeps a page small."""
    return {name: value for name, value in after.items() if value != before.get(name)}


def scene_of(scene: spec.Scene) -> description.Scene:
    given = {name: getattr(scene, name) for name in scene.model_fields_set}
    if scene.scores:
        given["scores"] = scene.scores.model_dump()
        if scene.title:  # nothing counts a tile's rows
            for surface in given["scores"]["surfaces"]:
                surface["rows"] = []
    fit = fit_of(given, rows=len(scene.y))
    described = description.Scene(
        X=scene.X,
        y=scene.y,
        limits=scene.limits,
        axes=scene.axes,
        classes=scene.classes,
        costs=scene.costs,
        note=scene.note,
        held=fit["held"],
        model=None if scene.cases else fit["model"],  # only the innermost cases are whole
        title=scene.title,
        tiles=[],
    )
    if not scene.cases:
        tiles = map(scene.tile, range(len(scene.tiles)))
        described["tiles"] = [changes(described, scene_of(tile)) for tile in tiles]
    return described


def cases_of(outer: spec.Scene) -> list[Case]:
    before, inners = scene_of(outer), (outer.at([index]) for index in range(len(outer.cases)))
    return [Case(changes=changes(before, scene_of(each)), cases=cases_of(each)) for each in inners]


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
