"""Rewrites the expected output of every example. Run it from the project's folder."""

import sys
from pathlib import Path

from lessonkit.course import Course
from lessonkit.document import Block, read_document, walk
from lessonkit.examples import with_output
from lessonkit.runtime.modules import read_text


def refresh(root: Path) -> list[str]:
    """Returns the problems that kept examples from running."""
    course, modules = Course(root), {}
    for path in sorted((root / "docs").rglob("*.md")):
        name = path.relative_to(root).as_posix()
        with course.checking():
            for part in walk(read_document(read_text(path, name), name)[0]):
                if isinstance(part, Block) and part.name == "example":
                    with course.checking():
                        module = course.script(part.argument, part.place)
                        modules[module] = course.job(module)
    course.runner.prepare(modules.values())
    for module, job in modules.items():
        with course.checking():
            text = with_output(module, course.runner.result(job).output)
            if text != "\n".join(module.lines):
                (root / module.path).write_text(text, encoding="utf-8", newline="\n")
                print(f"Refreshed {module.path}")
    return list(course.problems)


if __name__ == "__main__":
    sys.exit("\n".join(refresh(Path.cwd())) or None)
