"""Spares `serve` from converting again the pages that a save has left alone."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from lessonkit.course import Course
from lessonkit.runtime.problem import Place


@dataclass
class Conversion:
    """All that converting one page did."""

    inputs: object
    attributes: dict[str, Any]
    files: dict[str, bytes]
    exercises: dict[str, Place]


class Conversions:
    def __init__(self) -> None:
        self.last: dict[str, Conversion] = {}

    def convert(
        self, course: Course, path: str, page: object, inputs: object, render: Callable[[], None]
    ) -> None:
        """Call `render`, which sets attributes of `page`, unless the inputs are as they were."""
        last = self.last.pop(path, None)
        if last and last.inputs == inputs and course.exercises.keys().isdisjoint(last.exercises):
            vars(page).update(last.attributes)
            course.files |= last.files
            course.exercises |= last.exercises
        else:
            before, others, course.files = dict(vars(page)), course.files, {}
            render()
            changed = {k: v for k, v in vars(page).items() if v is not before.get(k)}
            own = {name: at for name, at in course.exercises.items() if at.path == path}
            last = Conversion(inputs, changed, course.files, own)
            course.files = others | last.files
        if not course.problems:
            self.last[path] = last
