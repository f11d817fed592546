"""Building, beside plain Material, one core, and growth in step with the content."""

import os
import re
import resource
import shutil
import subprocess
import sys
import time
import uuid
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
for n in range(6):
    with pathlib.Path("docs/lessons/line.md").open("a", encoding="utf-8") as page:
        page.write(f"Edit {n}.\\n")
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


def rebuild_time(project: Path) -> float:
    command = [sys.executable, "-c", REBUILD]
    return float(subprocess.run(command, cwd=project, check=True, capture_output=True).stdout)


def with_lessons(times: int) -> Path:
    """The course with every lesson repeated, and every lesson's script unknown to the cache."""
    project = copy_of_the_course()
    settings = (project / "mkdocs.yml").read_text(encoding="utf-8")
    for page in sorted((project / "docs/lessons").glob("*.md")):
        folder = project / "snippets/lessons" / page.stem.replace("-", "_")
        for n in range(1, times):
            text = re.sub(r"(exercise \| \S+)", rf"\1-{n}", page.read_text(encoding="utf-8"))
            page.with_stem(f"{page.stem}{n}").write_text(text, encoding="utf-8")
            shutil.copytree(folder, folder.with_name(f"{folder.name}{n}"))
            settings = settings.replace("\nnav:\n", f"\nnav:\n  - lessons/{page.stem}{n}.md\n")
    (project / "mkdocs.yml").write_text(settings, encoding="utf-8")
    for script in (project / "snippets/lessons").glob("*/*.py"):
        with script.open("a", encoding="utf-8") as file:
            file.write(f"\n# {uuid.uuid4()}\n")
    return project


def cold_build(times: int) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of processor time, and the largest process in MB."""
    command, start = [sys.executable, "-m", "mkdocs", "build", "-q"], time.perf_counter()
    process = subprocess.Popen(command, cwd=with_lessons(times), stderr=subprocess.DEVNULL)
    usage: resource.struct_rusage
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1e3


def measure() -> Iterator[Row]:
    ours, plain = rebuild_time(copy_of_the_course()), rebuild_time(stock_project(libraries=False))
    yield "Rebuild after a prose edit", ours, plain, "s"
    clock, processor, memory = cold_build(1)
    yield "Cold build, against its processor time", clock, processor, "s"
    large_clock, _, large_memory = cold_build(10)
    yield "Cold build of ten times the lessons", large_clock, 10 * clock, "s"
    yield "Its largest process", large_memory, 10 * memory, "MB"
