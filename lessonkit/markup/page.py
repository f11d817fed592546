"""One page in the making: what its blocks may use, and what they add to the site."""

import hashlib
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import TypedDict

from lessonkit.runtime.problem import Place
from lessonkit.scripts.tools import Tools
from lessonkit.source.addresses import address_of
from lessonkit.source.problems import Problems
from lessonkit.source.reader import Document


class Published(dict[str, bytes]):
    """Files to add to the site, by address."""

    def add_hashed(self, name: str, content: bytes) -> str:
        """Add a file under a name that changes with it, and return its address."""
        path = PurePosixPath("assets/course", name)
        url = str(path.with_stem(f"{path.stem}.{hashlib.sha256(content).hexdigest()[:8]}"))
        self[url] = content
        return url


class ListedControl(TypedDict):
    name: str
    label: str
    settings: list[str]  # the words for each value, unless it is shown as a number


class ListedExercise(TypedDict):
    """What "Your work" needs to name an exercise, and to show an answer to it."""

    id: str
    title: str
    is_code: bool
    controls: list[ListedControl]  # of the lab whose settings are the answer


@dataclass
class Page:
    document: Document
    tools: Tools
    examples: dict[str, Place]  # where in the course each is first shown, by its dotted name

    # Converting the page fills these in.
    html: str = ""
    problems: Problems = field(default_factory=Problems)
    files: Published = field(default_factory=Published)
    exercises: list[ListedExercise] = field(default_factory=list)
    playground: dict[str, object] | None = None  # the names that a link to it may use
    # By each lab's ID, the low end, the high end and the step of each of its controls.
    labs: dict[str, dict[str, tuple[float, float, float]]] = field(default_factory=dict)

    @property
    def path(self) -> str:
        return self.document.path

    @property
    def url(self) -> str:
        return address_of(self.path)

    def link(self, url: str) -> str:
        """An address on the site, as written from this page."""
        return "../" * self.url.count("/") + url

    def publish(self, name: str, content: bytes) -> str:
        """Add a file to the site, and return a link to it."""
        return self.link(self.files.add_hashed(name, content))
