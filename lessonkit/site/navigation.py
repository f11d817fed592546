"""Checks how pages are declared: their names, their front matter, and `nav` in mkdocs.yml."""

import re
from collections.abc import Collection, Iterable, Iterator

import yaml

from lessonkit.runtime.problem import Place, Problem, suggest
from lessonkit.source.reader import Document

FRONT_MATTER_KEYS = (
    "title",
    "description",
    "hide",
    "search",
    "template",
    "icon",
    "status",
    "subtitle",
    "short_path",
)


def misnamed_pages(names: Iterable[str]) -> Iterator[Problem]:
    """Of the files in `docs/` that would be published as they are, those that look like pages."""
    for name in names:
        if re.search(r"(?i)\.md\b|^lessons/[^.]*$", name):
            cause = "this would be published as it is; end its name with .md, or delete it"
            yield Problem(Place(f"docs/{name}", 1), cause)


def front_matter_problems(document: Document, keys: Collection[str]) -> Iterator[Problem]:
    """`keys` are those that MkDocs read from the page."""
    if not document.text.startswith("---\n"):
        return
    if not keys:
        cause = "the front matter must be YAML between two --- lines; quote a value with a colon"
        yield Problem(Place(document.path, 1), cause)
    for key in set(keys) - set(FRONT_MATTER_KEYS):
        cause = f"the front matter has no setting {key}{suggest(str(key), FRONT_MATTER_KEYS)}"
        yield Problem(document.place_of(str(key)), cause)


def entries(node: yaml.Node) -> Iterator[tuple[str, Place]]:
    """Each address under a node of the navigation, and its line."""
    if isinstance(node, yaml.ScalarNode):
        yield node.value, Place("mkdocs.yml", node.start_mark.line + 1)
    else:
        for child in node.value:
            yield from entries(child[1] if isinstance(node, yaml.MappingNode) else child)


def navigation_problems(settings: str, sources: dict[str, str]) -> Iterator[Problem]:
    """`sources` gives each page's file, by the name that `nav` must use for it."""
    top = {key.value: node for key, node in getattr(yaml.compose(settings), "value", ())}
    listed = set()
    for name, place in entries(top["nav"]) if "nav" in top else ():
        if name in listed:
            yield Problem(place, f"{name} is in the navigation twice")
        elif name not in sources and not name.startswith("https://"):
            yield Problem(place, f"there is no page {name}{suggest(name, sources)}")
        listed.add(name)
    for name in sources.keys() - listed:
        cause = f"this page is not in the navigation; add {name} to mkdocs.yml"
        yield Problem(Place(sources[name], 1), cause)
