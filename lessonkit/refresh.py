"""Rewrites the expected output of every example. Run it from the project's folder."""

import sys
from pathlib import Path

from lessonkit.pages.kinds import KINDS
from lessonkit.runtime.modules import read_text
from lessonkit.runtime.problem import Place
from lessonkit.scripts.expected_output import with_output
from lessonkit.scripts.tools import Tools
from lessonkit.source.addresses import is_study, page_paths
from lessonkit.source.parts import Block, blocks_in
from lessonkit.source.problems import Problems
from lessonkit.source.reader import read_document


def refresh(root: Path) -> list[str]:
    """Returns the problems that kept examples from running."""
    tools, problems = Tools(root), Problems()
    blocks: list[Block] = []
    for path in page_paths(root):
        if not is_study(path):
            with problems.noting(Place(path, 1)):
                blocks += blocks_in(read_document(read_text(root / path, path), path).parts)
    jobs = {}
    for block in blocks:
        for name in KINDS[block.name].printing(block) if block.name in KINDS else []:
            with problems.noting(block.place):
                module = tools.find(name, block.place)
                jobs[module] = tools.job(module)
    tools.runner.prepare(jobs.values())
    for module, job in jobs.items():
        with problems.noting(job.place):
            text = with_output(module, tools.runner.result(job).output)
            if text != "\n".join(module.lines):
                (root / module.path).write_text(text, encoding="utf-8", newline="\n")
                print(f"Refreshed {module.path}")
    return [str(problem) for problem in problems]


if __name__ == "__main__":
    sys.exit("\n".join(refresh(Path.cwd())) or None)
