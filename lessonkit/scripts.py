"""Runs stand-alone scripts, each in a process of its own, and remembers what they gave.

A script's text holds every definition and datum that it uses, so it is an exact cache key:
an edit reruns the scripts that depend on it, and no others.
"""

import json
import logging
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any

from lessonkit import cache
from lessonkit.runtime.problem import Place, Problem
from lessonkit.runtime.standalone import Script

log = logging.getLogger("mkdocs.lessonkit")
WORKER = Path(__file__).with_name("worker.py")
GRADING = (WORKER.parent / "runtime" / "grading.py").read_text(encoding="utf-8")
VERSIONS = [version(name) for name in ("numpy", "matplotlib", "scikit-learn")]
TOOLS = cache.key(WORKER.read_text(encoding="utf-8"), sys.version, VERSIONS)


@dataclass(frozen=True)
class Job:
    """A script to run, and doctests to try afterwards among its names."""

    script: Script
    place: Place  # blamed when no line of the script is
    doctests: str = ""
    exercise: bool = False  # prove that it grades as its author says

    @cached_property
    def key(self) -> str:
        return cache.key(TOOLS, self.script.text, self.doctests, self.exercise and GRADING)


@dataclass(frozen=True)
class Result:
    output: str
    values: dict[str, Any]
    pictures: list[str]
    lab: dict[str, Any] | None


def execute(job: Job, seconds: float) -> dict[str, Any]:
    request = {
        "text": job.script.text,
        "draws": "matplotlib" in job.script.packages,
        "doctests": job.doctests,
        "exercise": job.exercise,
        "seconds": seconds,
    }
    with tempfile.TemporaryDirectory() as empty:
        answer = Path(empty, "answer.json")
        ended = subprocess.run(
            [sys.executable, "-I", "-X", "utf8", WORKER, answer],
            input=json.dumps(request),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            cwd=empty,
            # The scripts already fill the cores, and one thread adds up in one order.
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        )
        if answer.exists():
            return dict(json.loads(answer.read_bytes()))
    if "Timeout (" in ended.stderr:
        lines = [int(n) for n in re.findall(r'File "<script>", line (\d+)', ended.stderr)]
        return {"error": f"still running here after {seconds:g} seconds", "lines": lines[::-1]}
    return {"error": f"Python stopped with exit code {ended.returncode}", "lines": []}


class Runner:
    """Runs each job once per build. Only successes outlive the build."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.answers: dict[str, dict[str, Any]] = {}

    def prepare(self, jobs: Iterable[Job]) -> None:
        """Run, on every core, those jobs whose result is not yet known."""
        missing = {}
        for job in jobs:
            if answer := self.answers.get(job.key) or cache.load(job.key):
                self.answers[job.key] = answer
            else:
                missing[job.key] = job
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            answers = pool.map(lambda job: execute(job, self.seconds), missing.values())
            for count, (job, answer) in enumerate(zip(missing.values(), answers, strict=True), 1):
                log.info("Ran %d of %d: %s", count, len(missing), job.place)
                self.answers[job.key] = answer
                if "error" not in answer:
                    cache.save(job.key, answer)

    def result(self, job: Job) -> Result:
        if job.key not in self.answers:
            self.prepare([job])
        answer = self.answers[job.key]
        if "error" not in answer:
            return Result(**answer)
        places = [job.script.origin(line) for line in answer["lines"]] or [job.place]
        own = [place for place in places if place.path == job.script.path] or places
        deeper = f" (in {places[-1]})" if places[-1] != own[-1] else ""
        raise Problem(own[-1], answer["error"].strip() + deeper)
