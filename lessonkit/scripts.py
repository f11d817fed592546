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
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from threading import get_ident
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


class Worker:
    """A process that runs one job at a time. It starts when it is needed."""

    process: "subprocess.Popen[bytes] | None" = None

    def stop(self) -> int:
        process, self.process = self.process, None
        if process:
            process.communicate()
        return process.returncode if process else 0

    def send(self, request: object) -> int:
        self.process = self.process or subprocess.Popen(
            [sys.executable, "-I", "-X", "utf8", WORKER],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # The scripts already fill the cores, and one thread adds up in one order.
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"},
        )
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(json.dumps(request).encode() + b"\n")
        self.process.stdin.flush()
        return int(self.process.stdout.readline() or self.stop())

    def execute(self, job: Job, seconds: float) -> dict[str, Any]:
        details = {
            "text": job.script.text,
            "draws": "matplotlib" in job.script.packages,
            "doctests": job.doctests,
            "exercise": job.exercise,
            "seconds": seconds,
        }
        with tempfile.TemporaryDirectory() as empty:
            code = self.send([empty, details])
            left = {p.name: p.read_bytes() for p in Path(empty).iterdir() if p.is_file()}
        if "answer" in left:
            return dict(json.loads(left["answer"]))
        if b"Timeout (" in (report := left.get("log", b"")):
            lines = [int(n) for n in re.findall(rb'File "<script>", line (\d+)', report)]
            return {"error": f"still running here after {seconds:g} seconds", "lines": lines[::-1]}
        return {"error": f"Python stopped with exit code {code}", "lines": []}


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
        workers: defaultdict[int, Worker] = defaultdict(Worker)  # one for each thread
        with ExitStack() as afterwards:
            afterwards.callback(lambda: [worker.stop() for worker in workers.values()])
            pool = ThreadPoolExecutor(os.cpu_count())
            afterwards.callback(pool.shutdown, cancel_futures=True)
            answers = pool.map(
                lambda job: workers[get_ident()].execute(job, self.seconds), missing.values()
            )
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
        # A complaint about an exercise starts with the name that is at fault.
        blamed = re.escape(answer["error"].partition(": ")[2].partition(" ")[0])
        named = [p for text, p in job.script.lines if p and re.match(rf"(def )?{blamed}\b", text)]
        places = [job.script.origin(line) for line in answer["lines"]]
        places = places or (named[:1] if job.exercise else []) or [job.place]
        own = [place for place in places if place.path == job.script.path] or places
        deeper = f" (in {places[-1]})" if places[-1] != own[-1] else ""
        raise Problem(own[-1], answer["error"].strip() + deeper)
