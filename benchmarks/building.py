"""Building, beside plain Material, which runs no code and draws nothing."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.tools import ROOT, Row, scratch, stock_project

# What `mkdocs serve` does after each save.
REBUILD = """
import sys, time, pathlib
from mkdocs.commands.build import build
from mkdocs.config import load_config
load_config().plugins.on_startup(command="serve", dirty=False)
times = []
for _ in range(6):
    with pathlib.Path(sys.argv[1]).open("a", encoding="utf-8") as file:
        file.write(f"{sys.argv[2]} {time.time_ns()}\\n")
    start = time.perf_counter()
    build(load_config(), serve_url="http://127.0.0.1/")
    times.append(time.perf_counter() - start)
print(sorted(times[1:])[2])
"""


def copy_of_the_course() -> Path:
    project = scratch()
    for name in ("docs", "snippets", "web"):
        shutil.copytree(ROOT / name, project / name, ignore=shutil.ignore_patterns("node_modules"))
    shutil.copy(ROOT / "mkdocs.yml", project)
    return project


def rebuild_time(project: Path, file: str, words: str) -> float:
    command = [sys.executable, "-c", REBUILD, file, words]
    return float(subprocess.run(command, cwd=project, check=True, capture_output=True).stdout)


def build_time(project: Path, **settings: str) -> float:
    command, start = [sys.executable, "-m", "mkdocs", "build", "-q"], time.perf_counter()
    subprocess.run(command, cwd=project, env=os.environ | settings, check=True, capture_output=True)
    return time.perf_counter() - start


def measure() -> Iterator[Row]:
    ours, plain = copy_of_the_course(), stock_project(libraries=False)
    empty = {"DECISION_BOUNDARIES_CACHE": str(scratch())}
    yield "First build, with an empty cache", build_time(ours, **empty), None, "s"
    yield "The next build", build_time(ours, **empty), build_time(plain), "s"
    prose = "docs/lessons/line.md", "Edit."
    yield "Rebuild after a prose edit", rebuild_time(ours, *prose), rebuild_time(plain, *prose), "s"
    example = "snippets/lessons/line/all_at_once.py", "# Edit"
    yield "Rebuild after an edit to an example", rebuild_time(ours, *example), None, "s"
